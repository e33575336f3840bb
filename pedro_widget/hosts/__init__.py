"""Where a session runs: under a notebook's cell, or as a page of its own that Voilà serves."""
