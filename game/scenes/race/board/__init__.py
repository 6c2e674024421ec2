"""A race's board: where its squares lie, and how they and the pieces look."""
