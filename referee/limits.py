"""How large things may be. Each limit is well above what a real table brings."""

PLAYERS = 20
NAME = 40
TITLE = 200
SENTENCE = 1000
AMOUNT = 99
GOLD = 9999
CARDS_HELD = 200
EFFECTS = 20
MODES = 6
POWER_UPS = 4
TARGETS = 60
LIST = 40
DESCRIBED_CARDS = 1000
FRAMES = 100
ENGINE_STEPS = 2000
CITED_RULES = 6
PACK_BYTES = 2_000_000
PACK_NESTING = 16
PACK_VALUES = 200_000
"""Counted with every YAML alias written out."""
