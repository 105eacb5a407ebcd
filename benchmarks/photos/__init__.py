"""How well and how fast cards are read from pictures. docs/photos.md has the method."""
