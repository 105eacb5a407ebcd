"""The setup, and the moves that draw on several parts of the base game."""
