"""The page as plain files, for any static host. What runs in them is in hosts/pyodide/."""

from .lite.shelf import Shelf
from .site import export, exported

__all__ = ["Shelf", "export", "exported"]
