"""Cards as a table describes them, one at a time or in a pack."""
