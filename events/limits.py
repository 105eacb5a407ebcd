"""How large a game's log may grow. Each limit is well above what a real table brings."""

ENTRIES = 25_000
"""Entries in one game."""
LOG_PAGE = 1000
"""Entries in one page of the log."""
MISSED = 100
"""Entries listed to a write that came too late."""
INSERTED = 20
"""Moves that one correction inserts, and answers that it gives."""
REPLAYED = 1000
"""Moves that one correction plays again."""
DISPUTES = 200
PARTY_GAMES = 1000
TOKENS = 1000
IMPORT_BYTES = 100 * 1024 * 1024
NESTING = 40
"""Levels of JSON in an imported entry."""
FAILED_JOINS = 10
"""Wrong codes, and apart from them wrong host keys, from one client within `FAILED_JOIN_SECONDS`."""
FAILED_JOIN_SECONDS = 60
