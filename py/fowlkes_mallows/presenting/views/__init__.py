"""The views of a result, for the page and for report.html alike."""
