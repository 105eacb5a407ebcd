"""How large a photo may be, how many may wait, and for how long."""

BYTES = 20 * 1024 * 1024
JPEG_PIXELS = 64_000_000
OTHER_PIXELS = 25_000_000
"""Fewer, because only a JPEG can be made smaller while it is decoded."""
LINES = 400
"""Lines of text in one picture. A dozen cards have about a hundred."""
WAITING = 16
"""Photos that are being sent, or are waiting their turn."""
WAITING_PER_GROUP = 8
WAITING_SECONDS = 300
READING_SECONDS = 100
REPORT_SECONDS = 3600
