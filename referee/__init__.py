"""The rules of The Red Dragon Inn."""
