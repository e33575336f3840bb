"""Exercises, their marking, and the verdict on any question. Begin with exercise.py."""
