"""Circo, the kiosk's two-minute game: three contests, and the day's best scores."""
