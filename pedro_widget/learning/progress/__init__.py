"""Stars and feats, wherever they are kept."""
