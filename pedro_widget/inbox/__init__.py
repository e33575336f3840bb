"""What people hand in: zips, the names that platforms give files, and rosters."""
