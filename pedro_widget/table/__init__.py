"""The one table, on which a game, a level, a replay and a class's game are all played."""
