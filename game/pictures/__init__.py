"""Opens photos as cameras save them. It draws nothing, and any thread may use it."""
