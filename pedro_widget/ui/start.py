"""Copies of start.ipynb import this name, so it stays."""

from ..hosts.start import contents

__all__ = ["contents"]
