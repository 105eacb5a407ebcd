"""The game as plain data. All of it is stored, so none of it holds a rule or reads the catalogue."""
