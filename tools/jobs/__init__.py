"""The main jobs, done from outside as a host would do them, to try a bundle or another system."""
