"""From a story to a setup and moves, as the engine rules on them."""
