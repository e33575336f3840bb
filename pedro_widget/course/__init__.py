"""The course: levels as data, proved and graded by the engine."""
