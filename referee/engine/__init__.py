"""What a mechanic is written against: the table, the hooks, objections and the tracked numbers."""
