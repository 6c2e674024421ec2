"""Partners on screen."""
