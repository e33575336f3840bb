"""The day's puzzle, runs and practice."""
