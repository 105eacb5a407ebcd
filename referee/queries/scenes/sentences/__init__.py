"""From typed words to clauses: typed words, then terms, names, senses and phrases, in that order."""
