"""Playing along, on the TV: cheers, guesses, and the pads that give them."""
