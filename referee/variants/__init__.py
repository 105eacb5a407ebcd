"""Optional ways to play, each chosen at setup."""
