"""How large a request may be. `referee.limits` and `events.limits` have the sizes inside a game."""

BODY_BYTES = 256 * 1024
CARDS_BODY_BYTES = 4 * 1024 * 1024
"""A body that may hold a whole pack of described cards."""
URL_BYTES = 8189
"""A request line without its CRLF. It is the most that gevent takes, and gunicorn stops at 8,190."""
NESTING = 24
VALUES = 200_000
"""Numbers, strings, lists and objects in one body, an import apart."""
KEY_CHARS = 255
FAULTS_NAMED = 20
STREAMS = 10_000
STREAMS_PER_GAME = 2500
SILENT_SECONDS = 120
"""How long a connection may take nothing, or send nothing when it should, before it is closed."""
PROCESSOR_SECONDS = 60
"""What the rules may spend on one request. Several sizes that are each within their limit can multiply."""
