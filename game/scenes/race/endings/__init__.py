"""The screens after a race."""
