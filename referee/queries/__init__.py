"""Questions about the rules that need no game: cards, interactions, what-ifs and questions in words."""
