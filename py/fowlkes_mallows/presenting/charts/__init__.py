"""The charts. Each is a list of marks, placed by the scales in `marks`."""
