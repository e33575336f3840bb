"""What pupils hand in: zips, folders and notebooks, read without running them."""
