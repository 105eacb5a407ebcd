"""Cards as data: the vocabulary, the catalogue, descriptions and packs."""
