"""A race at a table."""
