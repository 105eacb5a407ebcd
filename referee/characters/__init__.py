"""A module for each character's mechanic."""
