"""Authors' tools for Partners."""
