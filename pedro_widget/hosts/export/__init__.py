"""The page as plain files, for any static host. What runs in them is in hosts/pyodide/."""

from .site import export

__all__ = ["export"]
