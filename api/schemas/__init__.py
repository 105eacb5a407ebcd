"""The shapes of requests and answers. Each is written once, as a msgspec struct."""
