"""What a learner is asked, how it is proved and marked, and what is kept of it."""
