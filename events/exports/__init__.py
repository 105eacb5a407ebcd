"""A whole game as one file: writing it, checking it and printing it."""
