"""From what the engine made of a story to the words that answer it."""
