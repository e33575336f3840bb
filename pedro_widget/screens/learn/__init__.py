"""The course on screen: levels, the map and the guided game."""
