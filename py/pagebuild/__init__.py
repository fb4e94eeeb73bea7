"""Builds the page. None of this is shipped."""
