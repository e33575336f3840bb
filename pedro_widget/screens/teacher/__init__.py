"""A class, as its teacher has it."""
