"""How each contest looks and sounds. A file here is found by its contest."""
