"""Questions that two friends answer about one of them."""
