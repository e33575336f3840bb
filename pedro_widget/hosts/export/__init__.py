"""The page as plain files, for any static host. What runs in them is in hosts/browser/."""

from .site import export

__all__ = ["export"]
