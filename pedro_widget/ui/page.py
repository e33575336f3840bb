"""What the page's notebook calls."""

from ..hosts.page import page

__all__ = ["page"]
