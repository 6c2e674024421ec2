"""A contest within a race."""
