"""A card from being played to being resolved, and the responses to it."""
