"""A reader's session, its links, and the screens: a folder for each user's area."""
