"""Bytes or text in, two aligned labelings out, with a notice for each assumption."""
