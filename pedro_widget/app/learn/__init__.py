"""The course on screen: levels, the map, the guided game and puzzles."""
