"""Authors' tools for races."""
