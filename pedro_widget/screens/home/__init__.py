"""Where a visit begins: Home, and the front page of the notebooks."""
