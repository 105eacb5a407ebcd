"""The base game: the turn, the stack, gambling, Drinks and losing."""
