"""What a player has, and how a player goes out of the game."""
