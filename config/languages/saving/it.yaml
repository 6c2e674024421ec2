games: Partite salvate
newer: Di un Tabellone più recente
cannot_continue: Questa partita non può continuare
unreadable: "Al momento i salvataggi in {folder} non si possono leggere: {cause}"
not_discarded: Non è stato possibile buttare via quella partita. La sua cartella non si può modificare, ed è {folder}

discard:
  button: Butta via
  question: Buttare via questa partita?
  note: "Ultima mossa: {when}. Non si potrà recuperare."
  no: No, tienila
  yes: Sì, buttala via

trouble:
  slow: "Non salvata: disco bloccato"
  files: "Non salvata: file del gioco persi"
  other: "Non salvata: errore imprevisto"
  settings: Impostazioni non salvate

keep:
  words: Se esci ora, perdi tutto ciò che è stato giocato dall’ultimo salvataggio. Finché resti, Tabellone riprova a salvare.
  stay: Resta nella partita
  leave: Esci senza salvare
  saved: Ora è salvata
  saved_words: Non si è perso nulla. Puoi continuare la partita quando vuoi.

closed_unsaved: "{trouble}. Ciò che è stato giocato dall’ultimo salvataggio è perso. I salvataggi sono in {folder}"
closed_settings: Non è stato possibile salvare le modifiche alle impostazioni in {folder}

mishap:
  title: Scusa, qualcosa è andato storto
  saved: È un errore di Tabellone, non colpa tua. La partita è salvata e può riprendere da dov’era.
  again: Tabellone ha avuto un altro errore in questa partita, che resta salvata. Tornare indietro di una mossa può aiutare.
  unsaved: È un errore di Tabellone. Al momento la partita non si può salvare, ma può riprendere da dov’era.
  no_game: È un errore di Tabellone, non colpa tua. Le partite salvate sono rimaste com’erano.
  log: "Dettagli per segnalare l’errore: {file}"
  continue: Continua la partita
  undo: Torna indietro di una mossa e continua
  to_title: Vai alla schermata iniziale
  stopped: Tabellone si è chiuso per un suo errore. Le partite salvate ci sono ancora.
  close: Chiudi
  closed: Un errore continuava a ripetersi e Tabellone si è chiuso. `tabellone resume` continua una partita salvata. {details}

doctor:
  content: "La partita in {folder} ha perso la sua copia di tabellone e carte: {cause}"
  content_mend: Continuandola la copia si ripara, se il gioco è sullo scaffale e non è cambiato. Altrimenti buttala via da Partite salvate.
  unreadable: "Impossibile leggere {file}: {cause}"
  unreadable_mend: Permetti a questo utente di leggerlo, o controlla il disco. Il salvataggio potrebbe essere intatto.

kept:
  title: Le nostre carte
  tagline: Una corsa in giardino, con le carte scritte dagli ospiti di una festa.
  task: Penitenza
  question: In sintonia
  quiz: Quiz
