"""What `pedro.check` shows under a cell."""
