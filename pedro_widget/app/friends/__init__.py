"""A table for friends, whom a link brings."""
