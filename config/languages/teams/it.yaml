name: Team {piece}
tag: "{count} squadre · {minutes} min"
all_play: Tutti, in {count} squadre
summary: "{count} squadre · {squares} caselle · circa {minutes} minuti"
tip: Scegli una squadra per spostare qualcuno in un’altra.
who_moves: Chi cambia squadra?
where_to: Con chi gioca {name}?
own_piece: Una pedina tutta sua
yours: Sei nel {team}.
yours_with: Sei nel {team}, con {names}.
join_help: Chi arriva tardi sostituisce un bot, prende una pedina libera o entra nella squadra più piccola.
leave_help: Segna chi va via. Un bot subentra solo all’ultima persona di una squadra.
play_on: Gli altri continuano a giocare.
no_name: In «{entry}» manca un nome. Le squadre si scrivono Anna+Bo+Cy,Dan+Eva.
too_many: C’è posto per {count} persone.
practice:
  summary: Allenamento · {squares} caselle · circa {minutes} minuti
  line: Allenati in solitaria
  help: Gli altri vengono tolti.
  friend: un amico immaginario
  held: Nessuno può liberare {couple}, quindi l’attesa è di soli {count} turni.
  finished: "{couple} ce l’ha fatta!"
  stopped: Bell’allenamento, {couple}!
