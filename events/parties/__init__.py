"""A party is a group of friends: a code, their cards and their games. It needs no account."""
