"""One game in progress: who sits at it, its options, its match and its bots. It draws nothing."""
