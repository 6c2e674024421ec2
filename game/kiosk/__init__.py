"""The console left alone at an event: what it offers, how it waits, and who may change it."""
