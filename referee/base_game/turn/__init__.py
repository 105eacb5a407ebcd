"""The four phases of a turn, and what happens when nobody responds."""
