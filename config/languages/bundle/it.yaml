missing:
  what: Questo file non esiste.
  mend: Controlla il nome e la cartella in cui è stato salvato.
folder:
  what: Questa è una cartella, non un gioco in un solo file.
  mend: Fanne un file zip, o spostala nella tua cartella packs.
damaged:
  what: Questo file è danneggiato, o non è un gioco.
  mend: Scaricalo di nuovo, o fattelo rimandare.
no_game:
  what: In questo file non c’è nessun gioco.
  mend: Chiedi uno zip dell’intera cartella che contiene game.yaml.
several_games:
  what: Questo file contiene più giochi.
  mend: Chiedi un file per ogni gioco.
encrypted:
  what: Questo file è protetto da una password.
  mend: Estrailo con la password, e comprimi di nuovo la cartella senza.
compression:
  what: Questo file è compresso in un modo insolito.
  mend: Estrailo, e comprimi di nuovo la cartella con il metodo normale, Deflate.
outside:
  what: «{name}» finirebbe fuori dalla cartella del gioco.
  mend: Non fidarti di questo file. Chiedi di preparare di nuovo il gioco.
link:
  what: «{name}» è un collegamento, non un file normale.
  mend: Chiedi di preparare di nuovo il gioco, con il file vero.
bad_name:
  what: Non tutti i computer ammettono un file chiamato «{name}».
  mend: Serve un nome più corto o più semplice, prima di preparare di nuovo il gioco.
twins:
  what: Due dei suoi file si chiamano «{name}», o quasi.
  mend: Uno va rinominato, prima di preparare di nuovo il gioco.
many_files:
  what: Contiene troppi file. Un gioco può averne {most}.
  mend: Includi solo i file che il gioco usa.
too_big:
  what: Il gioco supera i {most} MB.
  mend: Servono immagini più piccole, o musica in MP3 o OGG.
swells:
  what: Una volta estratto sarebbe più di {most} volte più grande.
  mend: Se è davvero un gioco, servono immagini in PNG e musica in MP3 o OGG.
disk:
  what: "Impossibile leggere o scrivere un file: {cause}."
  mend: Controlla che il disco abbia spazio e che tu possa usare la cartella.
only_here:
  what: Il gioco indica «{name}» in un modo che funziona solo su questo computer.
  mend: Indicalo a partire dalla cartella del gioco, come in foto/torta.jpg.
exists:
  what: Questo file esiste già.
  mend: Indica un altro nome con -o, o aggiungi --replace.
taken:
  what: Un altro gioco sullo scaffale si chiama «{name}».
  mend: Installalo di nuovo con --keep-both o --replace.
told:
  installed: "{title} è sullo scaffale come «{id}», in {folder}"
  already: "{title} è già sullo scaffale, come «{id}»."
  replaced: Quello vecchio è conservato in {folder}
  taken: Un altro gioco sullo scaffale si chiama «{id}».
  which: 1, 2 o 3?
  cancelled: Non è cambiato nulla.
answer:
  install: Mettilo sullo scaffale
  show: Mostralo sullo scaffale
  keep_both: Tienili entrambi
  replace: Sostituisci quello vecchio
  cancel: Annulla
offer:
  new: Un gioco nuovo!
  already: Hai già questo gioco
  taken: Hai già un gioco con questo nome
  differs: Questo è diverso da «{name}» sul tuo scaffale. Le partite salvate restano in ogni caso.
busy:
  opening: Apro il gioco…
  installing: Lo metto sullo scaffale…
  packing: Preparo il file…
send:
  button: Salva come file da inviare
  desktop: Salvato sul desktop
  documents: Salvato in Documenti
  elsewhere: Salvato in un solo file
  words: Invia «{name}» come un file qualsiasi. Chi lo riceve lo trascina sulla finestra di Tabellone.
