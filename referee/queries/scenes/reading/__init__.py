"""From clauses to a story: who has what, what they do in which order, and what is asked."""
