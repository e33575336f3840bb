"""The page against bots and the lessons, each in a kernel behind Voilà."""
