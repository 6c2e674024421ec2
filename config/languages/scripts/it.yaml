not_a_font:
  what: «{name}» non è un carattere utilizzabile.
  mend: Indica un file TTF, OTF o TTC. I caratteri per il web (WOFF), i file zip e i caratteri di emoji a colori non vanno bene.
big_fonts:
  what: I caratteri superano in tutto {most} MB.
  mend: Tieni un solo peso per ciascuno, e solo le lingue che il gioco usa.
no_font:
  what: "Nessun carattere ha queste lettere, che apparirebbero come riquadri: {name} (la prima è {code})."
  mend: "Metti nella cartella del gioco un carattere che le abbia, per esempio uno dei Noto gratuiti, e indicalo in game.yaml: «font: mio-carattere.ttf»."
borrowed_font:
  what: Le lettere {value} vengono da un carattere di questo computer, {name}. Su un altro potrebbero apparire dei riquadri.
  mend: Prima di inviare il gioco, metti nella sua cartella un carattere che puoi condividere e indicalo sotto «font».
unseen_language:
  what: I testi in {names} non vengono mai mostrati, perché il gioco segue la lingua dei menu.
  mend: "Per giocare in una di queste lingue, aggiungi a game.yaml una riga come «language: {code}»."
