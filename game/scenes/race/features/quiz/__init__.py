"""Questions with a right answer."""
