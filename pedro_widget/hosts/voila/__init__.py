"""Serving the game: a page of its own through Voilà, and the notebooks through JupyterLab."""
