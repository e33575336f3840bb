"""What `pedro.check` marks. Begin with exercise.py."""
