number: Spiller {number}
