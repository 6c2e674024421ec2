"""The race engine. A map and YAML turn it into a particular game."""
