"""The shape of a pack's files. They validate it, and give its JSON Schema; docs/packs.md describes each key."""
