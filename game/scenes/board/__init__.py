"""What any game's board is drawn with: its layout, squares, pieces, lights and bars."""
