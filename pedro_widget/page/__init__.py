"""What every screen is made of: a page, its session, its host and its routes."""
