"""What writes to the log: a move, an undo or a redo, each under its conditions."""
