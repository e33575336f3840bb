"""Endless practice: dealt puzzles, the day's, and runs."""
