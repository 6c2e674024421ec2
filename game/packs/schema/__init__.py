"""The shape of a pack's files. The models validate them, and give their JSON Schema."""
