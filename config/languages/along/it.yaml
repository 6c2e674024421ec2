title: 🔮 Gioca anche tu!
cheer: Fai il tifo!
pads_cheer: "Altri pad: fate il tifo!"
not_on_that_pad: "Quel pad fa il tifo. {names}: si risponde dalla tastiera o da un pad libero."
not_on_the_keyboard: "La tastiera fa il tifo. {names}: si risponde da un pad libero."
which_letter: Quale lettera sceglierà {chosen}?
which_answer: Cosa risponderà {player}?
will_they_match: "{player} e {friend} diranno lo stesso?"
will_match: Stessa risposta
will_differ: Risposte diverse
answer_too: La sai anche tu?
as_on_the_tv: Come in TV
on_your_phone: Indovina dal telefono
guess_is_in: 🔒 Pronostico registrato
guesses_are_in: I pronostici sono chiusi
who_knew: 🔮 Chi ha indovinato?
nobody_knew: Nessuno ci ha preso!
knew_it: La sapeva
other_answers: Un’altra risposta
for_guessing: "🔮 Stelle in più a chi ha indovinato di più:"
ready: Ho la risposta
written_by: ✍️ Di {name}
put_to: "{player}: {question}"
for_games: Per {games}
take_down: Togli queste parole
take_down_help: Ciò che ha scritto un ospite sparisce dallo schermo, e si continua.
taken_down: 🚫 Testo tolto
waiting_badge: ✍️ {count} da approvare nel menu
book:
  title: Carte e foto degli ospiti
  help: Gli ospiti possono scrivere carte e fare una foto per la pedina. Le approvi tu, una per una.
  waiting_count: "{count} in attesa"
  cards: Carte degli ospiti
  cards_help: Gli ospiti scrivono penitenze e domande dal telefono. Quelle che approvi entrano nei mazzi di stasera.
  photos: Foto sulle pedine
  photos_help: Gli ospiti scattano una foto dal telefono. Compare dopo che l’hai approvata.
  waiting: Da approvare
  waiting_help: Qui le vedono tutti. Per guardarle in privato, scegli il telefono di chi ospita in «Chi c’è?».
  approved: Approvate
  approved_help: Puoi toglierne una quando vuoi.
  from:
    task: Una penitenza di {name}
    question: Una domanda di {name}
    quiz: Un quiz di {name}
    photo: Una foto di {name}
  approve: Approva
  next: Prossima
  close: Indietro
  take_down: Elimina
  keep: Conserva le carte come gioco
  kept: Le carte sono state conservate
  keep_help: Le carte approvate diventano un tuo gioco per dopo la festa, senza firme né foto.
  keep_question:
    one: Conservi la carta scritta da un ospite?
    other: Conservi le {count} carte degli ospiti?
  let_go: Lasciale andare
  let_go_help: Vengono eliminate insieme alla festa.
  pack_title: Festa del {date}
