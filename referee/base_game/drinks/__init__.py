"""Drinks, Chasers, Drink Events and the Drink Deck."""
