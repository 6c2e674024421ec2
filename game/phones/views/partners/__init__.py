"""Partners on a phone."""
