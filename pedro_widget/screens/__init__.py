"""The screens, in a folder for each feature."""
