"""A learner's go at a level."""
