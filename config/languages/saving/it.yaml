discard: Butta via
