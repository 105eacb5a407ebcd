"""Finding the rules that answer a question in a player's own words."""
