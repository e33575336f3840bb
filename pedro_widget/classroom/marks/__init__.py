"""A class's assignments, tries and marks."""
