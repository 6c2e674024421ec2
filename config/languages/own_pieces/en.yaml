number: Player {number}
