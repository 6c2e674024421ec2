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
hint: Consiglio
hint_parts: Dividi in {steps}.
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
stranger: Questo telefono non è ancora nella partita di oggi. Entra con il codice sulla TV.
blocked: >-
  La pagina si apre, ma qualcosa blocca il collegamento in diretta (WebSocket). Disattiva Relay privato iCloud o la VPN
  e ricarica. Oppure apri questo indirizzo in un altro browser.
unreachable: Il gioco non risponde. È ancora aperto sulla TV, e il telefono è sullo stesso Wi-Fi? Riprovo…
more: Continua
picture: L’immagine della carta
you: tu
partner: con te
playing: Gioca {name}
bot_playing: Gioca 🤖 {name}
dealing: Arrivano nuove carte
no_heart: "Carte scartate: non avevi un ❤️ per far uscire una pedina."
no_move: "Carte scartate: nessuna era giocabile. Toccane una per sapere perché."
we_won: Tu e {partner} avete vinto!
they_won: Vincono {first} e {second}!
name_optional: Facoltativo a una festa
vote: "Vota il prossimo gioco:"
piece_taken: L’ha appena preso qualcun altro.
me: Io
to_name: Nome
to_piece: Personaggio
to_partner: Coppia
me_name: Cambia nome
me_rename: Sono io
me_piece: Cambia personaggio
me_partner: Sono in coppia con…
me_partner_help: La tua metà, per i giochi di coppia.
me_nobody: Nessuno
me_asked: "{name}, appena conferma"
me_opt_in: Giochi per coppie
me_opt_in_help: Giocate se lo spuntate entrambi
me_sit_out_now: Salto questa partita
me_sit_out_next: Salto la prossima partita
me_sit_out_help: Ricevi comunque una stella
me_leave: Lascia la festa
me_leave_help: Si continua senza di te. Le tue stelle restano, e puoi rientrare.
me_leave_yes: Sì, vado via
remote: Regia
remote_help: Questi tasti comandano i menu sulla TV.
remote_up: Su
remote_down: Giù
remote_left: Sinistra
remote_right: Destra
remote_confirm: OK
remote_back: Indietro
remote_pause: Menu
keepsake: Tutti alla festa
keepsake_help: Tieni premuta la foto per aggiungerla alle tue.
keepsake_save: Salva la foto
comfort: Preferenze
comfort_invitation: Qualcosa che preferisci evitare? Fissa qui i tuoi limiti, in privato.
comfort_private: Solo questo telefono può vedere o togliere questi limiti. Il gioco li rispetta senza dire nulla.
stay_together: Resto nella mia coppia?
stay_together_help: Né scambi né dichiarazioni
skip_kisses: Salto i baci?
skip_kisses_help: Ricevi un’altra carta
level: Quali carte?
level_daring: Tutte
level_romantic: Al massimo romantiche
level_friendly: Solo amichevoli
answer_yes: Sì
answer_no: "No"
comfort_set: Vale ciò che è spuntato.
comfort_pending: Non vale ancora. Aspetto il gioco…
comfort_failed: Non è stato salvato. Riprova.
comfort_missed: L’ultima modifica non è stata salvata. Guarda in 🌼.
comfort_close: Chiudi
comfort_asked: Tocca a te! Torna
play_along: 🔮 Gioca anche tu
cheer_clap: Applaudi
cheer_heart: Manda un cuore
cheer_hurray: Lancia i coriandoli
guessed_right: 🎯 Hai indovinato!
guessed_wrong: Non stavolta!
my_guesses: "Tu: {count}"
only_watch: Guardo e gioco da qui
take_a_seat: Prendi un posto
tray_write: Scrivi
tray_photo: Foto
tray_vote: Vota
tray_review: Approva
tray_take_down: Togli
write_title: Scrivi una carta
write_help: Se chi ospita la approva, può uscire stasera.
write_task: Una penitenza
write_task_help: Qualcosa da fare davanti a tutti. Con «20 secondi» parte un cronometro.
write_task_example: Cantate la lista della spesa come un’opera…
write_question: Una domanda
write_question_help: Una persona risponde, e un’altra prova a dire lo stesso.
write_question_example: Cosa salveresti da un incendio?
write_quiz: Un quiz
write_quiz_help: Con la risposta giusta e fino a tre sbagliate.
write_quiz_example: Dove si sono conosciuti i padroni di casa?
write_right: ✅ Giusta
write_wrong: ❌ Sbagliata
write_send: Invia
awaits_host: In attesa di approvazione
approved: ✓ Nei mazzi di stasera
remove: Elimina
cards_off: Le carte degli ospiti sono state disattivate.
enough_cards: Non c’è posto per altre carte. Eliminane una per scriverne un’altra.
unfinished: Manca ancora qualcosa.
same_answers: Due risposte sono uguali.
photos_off: Le foto sono state disattivate.
photo_title: La tua faccia sulla pedina
photo_help: Prima la guarda chi ospita. A fine festa sparisce, tranne che dalla foto di gruppo.
photo_take: Scatta una foto
photo_again: Fanne un’altra
photo_remove: Eliminala
photo_approved: ✓ È sulla tua pedina
photo_too_big: La foto è troppo grande. Il massimo è 25 MB e 50 megapixel.
photo_not_a_picture: Non è una foto JPEG, HEIC, PNG o WebP.
photo_too_slow: Ci è voluto troppo. Prova con una foto più piccola.
photo_busy: Il gioco è alle prese con altre foto. Riprova tra poco.
photo_lost: La foto non è arrivata. Riprova.
review_waiting: "{count} in attesa"
review_none: Niente in attesa
review_help: Puoi togliere tutto ciò che hai approvato.
review_yes: Approva
review_no: Elimina
