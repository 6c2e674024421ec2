"""What every game in progress has on screen, whatever its rules."""
