"""Partners, a card race for two teams. docs/partners.md has the rules by number."""
