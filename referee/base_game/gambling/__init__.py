"""Rounds of Gambling."""
