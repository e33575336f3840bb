"""A tournament's report: one HTML file for the projector."""
