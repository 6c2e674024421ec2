"""Tools for those who make and tune games. None opens a window."""
