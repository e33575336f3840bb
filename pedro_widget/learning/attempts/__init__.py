"""A learner's go at any question."""
