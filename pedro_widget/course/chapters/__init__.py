"""The levels, a module for each chapter."""
