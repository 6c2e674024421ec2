"""Partners at a table."""
