"""Drawing in 1920×1080 units, from sprites that are rasterised once."""
