"""Who may do what: join codes, tokens and seats."""
