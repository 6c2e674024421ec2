"""A question that everybody answers at once, against the clock."""
