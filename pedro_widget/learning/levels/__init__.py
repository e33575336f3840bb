"""A level as data, and the ways through it."""
