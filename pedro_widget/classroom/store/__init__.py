"""The class's file."""
