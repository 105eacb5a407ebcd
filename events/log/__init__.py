"""Reading and extending one game's log, and the line of play that it gives."""
