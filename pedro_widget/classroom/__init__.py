"""A class in one SQLite file, and what pupils and their teacher may do to it."""
