"""The page of Rules, and its answers as they play."""
