"""A race on screen, from the first throw to the ceremony."""
