"""Carries out a plan: joins the inputs, and applies the rules for missing labels and noise."""
