"""Running the joined mechanics: ruling on a move, listing the legal ones, and showing a state."""
