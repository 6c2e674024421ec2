discard: Smid væk
