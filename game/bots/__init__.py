"""Computer players. A bot keeps no state, and sees only its own seat's view."""
