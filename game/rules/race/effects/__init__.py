"""The effects that a pack's YAML can name. Any `Effect` with a tag in a file of this folder is found."""
