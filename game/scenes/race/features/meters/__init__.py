"""A team's meter, and each player's own."""
