"""A class, as a pupil has it."""
