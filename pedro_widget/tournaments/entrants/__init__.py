"""Finding the bot in what a pupil handed in, without running it."""
