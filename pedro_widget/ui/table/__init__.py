"""The board, seats and hand that a game, a level and a replay all share."""
