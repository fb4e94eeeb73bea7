"""Turns inputs into clusterings of the same items. It gives no scores.

source ─▶ formats ─▶ Rows or Columns ─▶ planning ─▶ Plan ─▶ aligning ─▶ Aligned
"""
