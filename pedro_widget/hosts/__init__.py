"""Where a session runs: behind Voilà, in the server's own process, or in the browser."""
