"""Scripts, styles and templates, for every host."""
