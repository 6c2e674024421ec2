title: La premiazione
counting: "Contiamo: {what}"
tie: Parità!
sum: tutto insieme
skip: Mostra il risultato
many_win: Vincono in {count}, a pari merito!
by_most: Più {icon} di tutti
by_tie: Parità di {tied}, ma più {icon}
by_sum: Il totale più alto
last_round: È l’ultimo giro. Poi si fanno i conti.
last_round_help: Il giro {number} diventa l’ultimo. Poi vince chi ha raccolto di più.
last_round_most: Il giro {number} diventa l’ultimo. Poi vince chi ha più {icon}.
length:
  one: 1 giro
  other: "{count} giri"
summary:
  players: In {count}
  couples: "{count} coppie"
  teams: "{count} squadre"
  practice: Allenamento
  line: "{who} · {rounds} · circa {minutes} minuti"
how:
  contest: Tutti giocano una breve sfida, con un solo tasto a testa.
