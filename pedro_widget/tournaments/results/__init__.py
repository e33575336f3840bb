"""What a tournament or a check found, and its report for the projector."""
