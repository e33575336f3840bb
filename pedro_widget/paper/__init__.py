"""For the printer: a sheet of puzzles, its answer key and a rules card."""
