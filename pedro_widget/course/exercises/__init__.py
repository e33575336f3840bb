"""What `pedro.check` marks. Begin with exercise.py; `units` lists those of the notebooks."""
