"""Changing the past: amendments and disputes."""
