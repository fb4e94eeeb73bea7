"""Decides what the inputs mean. Each step decides, or raises a `Doubt` with its rivals."""
