"""Setting assignments, taking them in, and their marks."""
