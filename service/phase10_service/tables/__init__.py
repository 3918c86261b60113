"""Sealed tables: a game carried in a token that only the service can read."""
