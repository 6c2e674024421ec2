discard: Throw away
