"""What only the page needs: its bridge to the worker, and the parts around the input."""
