"""What phones are sent."""
