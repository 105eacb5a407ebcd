"""Trying one card against another on made-up tables, so that the engine gives the verdict."""
