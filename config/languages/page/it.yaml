language: Italiano
join: Entra
name: Il tuo nome
code: Il codice sulla TV
connecting: Mi collego…
lost: Nessuna connessione. Riprovo…
paused: Guarda la TV
go_on: Avanti
other_seat: "Oppure scegline un altro:"
answer: La tua risposta
send: Invia
give: Dai questa carta
pick_card: Tocca una carta.
pick_piece: Tocca una pedina cerchiata.
pick_other: Ora tocca la pedina con cui scambiare.
steps: Passi
steps_left: "Passi rimasti: {count}."
move: Muovi
next: Prossima pedina
back: Indietro
gift: Un regalo
empty: Niente carte fino alla prossima mano.
board: Il tabellone
here: Gioca qui
elsewhere: Il gioco è aperto in un’altra scheda.
removed: Ti hanno fatto uscire dalla stanza.
over: Grazie di aver giocato!
code_wrong: Non è il codice sulla TV.
wait: Troppi codici sbagliati. Aspetta un po’ e riprova.
locked: La stanza è stata chiusa.
full: La stanza è piena.
no_name: Prima scrivi il tuo nome.
taken: Quel posto è occupato.
too_fast: Piano! Un tocco alla volta.
too_long: È troppo lungo.
refused: Non è valso. Guarda di nuovo.
