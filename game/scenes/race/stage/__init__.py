"""What the features of a race share: the show, the scenery of panels, and the way a prompt is put."""
