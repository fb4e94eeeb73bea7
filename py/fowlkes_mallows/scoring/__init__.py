"""Codes in, counts and scores out. Nothing here knows about text."""
