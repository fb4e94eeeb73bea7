"""Outcomes as words, page fragments, charts and files."""
