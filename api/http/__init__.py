"""What every route shares: reading a request, checking it, and answering with JSON or a problem."""
