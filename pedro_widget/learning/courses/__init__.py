"""Chapters of levels, and their file."""
