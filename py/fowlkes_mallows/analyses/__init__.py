"""What can be worked out from what was read. One analysis a file, each with its own result type."""
