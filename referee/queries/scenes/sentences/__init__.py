"""From typed words to clauses. Nothing here knows who is at the table."""
