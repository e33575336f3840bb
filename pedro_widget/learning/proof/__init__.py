"""Proving that a level can be solved, and what its author should know."""
