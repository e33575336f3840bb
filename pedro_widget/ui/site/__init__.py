"""The standalone page: its home screen and its links."""
