"""Help for a player: a hint before a turn, and a review after the game."""
