number: Giocatore {number}
