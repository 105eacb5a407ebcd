"""The rules of the base game, written as mechanics just as the characters are."""
