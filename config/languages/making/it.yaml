title: Crea un gioco
tagline: Porta un elenco, un quiz o un disegno, e giocaci tra due minuti.
begin: Inizia
fact_files: Elenchi, quiz, foto
fact_mouse: Meglio con il mouse
not_now: Per usare quel file, trascinalo sulla schermata iniziale o sullo scaffale.
next: Avanti
reading: Leggo {name}…
writing: Preparo il tuo gioco…
cancel: Annulla
cannot: Non ha funzionato
from_or_files: "--from copia un gioco intero e non si può usare con --deck o --picture."
left_out_row: "Esclusa: {why}"
too_long:
  title:
    one: 1 carta è troppo lunga per lo schermo
    other: "{count} carte sono troppo lunghe per lo schermo"
  words:
    one: Il gioco ne fa a meno. Resta in {file}, nella cartella del gioco, dove puoi accorciarla.
    other: Il gioco ne fa a meno. Restano in {file}, nella cartella del gioco, dove puoi accorciarle.
  without: Crea comunque il gioco
no_picture:
  what: Non si può leggere come immagine.
  mend: Usa una foto o un disegno in formato JPEG, PNG o HEIC.
no_cards:
  what: Non contiene carte.
  mend: Scrivi una sfida o una domanda su ogni riga.
no_answer:
  what: Questa domanda non ha una risposta giusta.
  mend: Aggiungila, se la vuoi nel quiz.
no_use:
  what: Con questo tipo di file non si può creare un gioco.
  mend: Usa un foglio di calcolo, un file di testo (.txt), una foto, o musica in MP3, OGG, WAV o FLAC. Word può salvare un elenco come testo normale.
no_columns:
  what: Non ha colonne tra cui scegliere.
  mend: Per un quiz, metti domande e risposte una accanto all’altra in un foglio di calcolo.
disk:
  what: "Il disco ha rifiutato: {cause}."
  mend: Controlla che sia collegato e che ci sia spazio, poi riprova.
taglines:
  quiz: Un quiz fatto in casa. Rispondi bene per avanzare e arriva per primo.
  tasks: Una corsa fatta in casa, con una sfida su quasi ogni casella.
  coppie: Coppie, la corsa per adulti a coppie, con le nostre penitenze.
  venner: Quanto vi conoscete? Venner, con le nostre domande.
  picture: Una corsa su un’immagine tutta nostra. Tira, muovi e arriva per primo.
kinds:
  quiz: Corsa a quiz
  tasks: Corsa a sfide
  coppie: Coppie
  venner: Venner
kind_help:
  quiz: Una risposta giusta vale due caselle.
  tasks: Pesca una carta e fai ciò che dice.
  coppie: Le tue carte sono le penitenze delle coppie.
  venner: Due amici provano a dare la stessa risposta.
pick:
  start: Scegli un elenco, un quiz o un’immagine
  deck: Scegli un elenco o un quiz
  board: Scegli l’immagine su cui correre
  cover: Scegli un’immagine per la scatola
  music: Scegli la musica
  pieces: Scegli un’immagine per ogni pedina
  or_drop: Puoi anche trascinare un file su questa finestra.
  becomes: Un elenco dà le sfide, un foglio di calcolo un quiz, un’immagine il tabellone.
  examples:
    list: Un elenco è un file di testo, con una sfida su ogni riga.
    quiz: Un quiz è un foglio di calcolo, con domanda e risposte su ogni riga.
    picture: Un’immagine è una foto o un disegno qualsiasi.
    music: La musica è un file MP3, OGG, WAV o FLAC.
  nothing: Qui non c’è niente di adatto. Prova un’altra cartella o collega una chiavetta USB.
  up: Cartella superiore
  without: Fai senza
  use: Usane {count}
folders:
  newest: Recenti
  desktop: Scrivania
  downloads: Download
  documents: Documenti
  pictures: Immagini
  music: Musica
  home: Home
cards:
  heading: Le tue carte, come saranno giocate
  as: Giocale come
  number: "{number} di {count}"
  alone: Solo le mie
  mixed: Mescolate
  alone_help: Le tue carte sostituiscono quelle del gioco.
  mixed_help: Le tue carte si mescolano a quelle del gioco.
  columns: Colonne
  left_out: "Escluse: {count}"
  passed_over: "Colonne non usate: {names}"
  too_long: "Lunghe: {count}"
  to_mend: "Errori: {count}"
  seconds: "{count} s"
  open: Rispondono a parole loro.
columns:
  title: Che cosa c’è in ogni colonna?
  help: Clicca il pulsante di una colonna per cambiarla.
  which: Che cosa c’è in questa colonna?
  headed: "Prima riga: titoli"
  bare: "Prima riga: una carta"
  no_text: Una colonna deve essere la domanda o la sfida.
  in_view: "{first}–{last} di {count}"
roles:
  text: Domanda o sfida
  answer: Risposta giusta
  answer_number: Scelta giusta, per numero
  answer_text: Scelta giusta, per esteso
  wrong: Risposta sbagliata
  options: Una delle scelte
  explanation: Spiegazione
  seconds: Secondi
  level: Quanto è audace
  unused: Non usata
  as_headed: Come dice il titolo
path:
  first: Clicca dove parte la corsa.
  more:
    one: "Clicca le caselle in ordine: almeno un’altra."
    other: "Clicca le caselle in ordine: almeno altre {count}."
  enough: L’ultima casella è l’arrivo. Trascina una casella per spostarla.
  full: Non ci stanno altre caselle.
  squares:
    one: 1 casella
    other: "{count} caselle"
  length: Circa {minutes} min in {players}
  length_from: La durata appare da {count} caselle in su
  undo: Annulla
  clear: Ricomincia
  lay: Fallo tu
  road: Con strada
  no_road: Senza strada
  move: Muovi
  put: Metti una casella
box:
  heading: Il tuo gioco è pronto
  help: Cambia ciò che vuoi, o anche niente.
  title: Titolo
  ask_title: Come si chiama il gioco?
  cover: Copertina
  music: Musica
  pieces: Pedine
  board: Tabellone
  cards: Carte
  add: Aggiungi…
  play: Gioca subito
  shelve: Mettilo sullo scaffale
added:
  cover: L’immagine è sulla scatola.
  music: La musica è nel gioco.
  pieces: Le immagini sono sulle pedine.
leave:
  question: Lasciare il gioco a metà?
  no: Continua a crearlo
  yes: Buttalo via
