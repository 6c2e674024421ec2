title: Lav et spil
tagline: Tag en liste, en quiz eller en tegning med, og spil om to minutter.
begin: Start
fact_files: Lister, quizzer, fotos
fact_mouse: Bedst med en mus
not_now: Slip filen på startskærmen eller hylden for at bruge den.
next: Videre
reading: Læser {name}…
writing: Laver dit spil…
cancel: Annuller
cannot: Det lykkedes ikke
from_or_files: "--from kopierer et helt spil og kan ikke bruges sammen med --deck eller --picture."
left_out_row: "Udeladt: {why}"
too_long:
  title:
    one: 1 kort er for langt til skærmen
    other: "{count} kort er for lange til skærmen"
  words:
    one: Spillet klarer sig uden. Det gemmes i {file} i spillets mappe, så du kan korte det ned.
    other: Spillet klarer sig uden. De gemmes i {file} i spillets mappe, så du kan korte dem ned.
  without: Lav spillet alligevel
no_picture:
  what: Den kan ikke læses som et billede.
  mend: Brug et foto eller en tegning gemt som JPEG, PNG eller HEIC.
no_cards:
  what: Der er ingen kort i den.
  mend: Skriv en opgave eller et spørgsmål på hver linje.
no_answer:
  what: Spørgsmålet har ikke noget rigtigt svar.
  mend: Giv det et, hvis det skal med i quizzen.
no_use:
  what: Der kan ikke laves et spil af den slags fil.
  mend: Brug et regneark, en tekstfil (.txt), et foto eller musik som MP3, OGG, WAV eller FLAC. Word kan gemme en liste som almindelig tekst.
no_columns:
  what: Den har ingen kolonner at vælge imellem.
  mend: Til en quiz skal spørgsmål og svar stå ved siden af hinanden i et regneark.
disk:
  what: "Disken afviste det: {cause}."
  mend: Se efter, at den er sat til og har plads, og prøv igen.
taglines:
  quiz: En hjemmelavet quiz. Svar rigtigt, ryk frem, og kom først i mål.
  tasks: Et hjemmelavet kapløb med en udfordring på de fleste felter.
  coppie: Coppie, kapløbet for voksne par, med vores egne udfordringer.
  venner: Hvor godt kender I hinanden? Venner med vores egne spørgsmål.
  picture: Et kapløb på vores eget billede. Slå, ryk, og kom først i mål.
kinds:
  quiz: Quizløb
  tasks: Opgaveløb
  coppie: Coppie
  venner: Venner
kind_help:
  quiz: Et rigtigt svar giver to felter frem.
  tasks: Land på et kort, og gør, hvad der står.
  coppie: Dine kort er parrenes udfordringer.
  venner: To venner prøver at svare det samme.
pick:
  start: Vælg en liste, en quiz eller et billede
  deck: Vælg en liste eller en quiz
  board: Vælg et billede at løbe på
  cover: Vælg et billede til æsken
  music: Vælg musikken
  pieces: Vælg et billede til hver brik
  or_drop: Du kan også slippe en fil på dette vindue.
  becomes: En liste bliver til opgaver, et regneark til en quiz og et billede til en spilleplade.
  examples:
    list: En liste er en tekstfil med en opgave på hver linje.
    quiz: En quiz er et regneark med et spørgsmål og dets svar i hver række.
    picture: Et billede er et hvilket som helst foto eller en tegning.
    music: Musik er en fil i MP3, OGG, WAV eller FLAC.
  nothing: Her er intet, der kan bruges. Prøv en anden mappe, eller sæt en USB-nøgle i.
  up: Mappen over
  without: Undlad
  use: Brug {count}
folders:
  newest: Nyeste
  desktop: Skrivebord
  downloads: Overførsler
  documents: Dokumenter
  pictures: Billeder
  music: Musik
  home: Hjem
cards:
  heading: Dine kort, som de bliver spillet
  as: Spil dem som
  number: "{number} af {count}"
  alone: Kun mine
  mixed: Blandet i
  alone_help: Dine kort træder i stedet for spillets egne.
  mixed_help: Dine kort blandes med spillets egne.
  columns: Kolonner
  left_out: "{count} udeladt"
  passed_over: "Ubrugte kolonner: {names}"
  too_long: "{count} for lange"
  to_mend: "{count} at rette"
  seconds: "{count} s"
  open: De svarer med egne ord.
columns:
  title: Hvad står der i hver kolonne?
  help: Klik på en kolonnes knap for at ændre den.
  which: Hvad står der i denne kolonne?
  headed: "Første række: overskrifter"
  bare: "Første række: et kort"
  no_text: Én kolonne skal være spørgsmålet eller opgaven.
  in_view: "{first}–{last} af {count}"
roles:
  text: Spørgsmål, opgave
  answer: Rigtigt svar
  answer_number: Rigtigt valg, som nummer
  answer_text: Rigtigt valg, skrevet ud
  wrong: Forkert svar
  options: Et af valgene
  explanation: Forklaring
  seconds: Sekunder
  level: Hvor vovet
  unused: Bruges ikke
  as_headed: Som overskriften
path:
  first: Klik der, hvor løbet starter.
  more:
    one: "Klik på felterne i rækkefølge: mindst ét til."
    other: "Klik på felterne i rækkefølge: mindst {count} til."
  enough: Det sidste felt er målet. Træk i et felt for at flytte det.
  full: Der kan ikke være flere felter.
  squares:
    one: 1 felt
    other: "{count} felter"
  length: Cirka {minutes} min for {players} spillere
  length_from: Varigheden vises fra {count} felter
  undo: Fortryd
  clear: Start forfra
  lay: Gør det for mig
  road: Med vej
  no_road: Uden vej
  move: Flyt
  put: Sæt et felt
box:
  heading: Dit spil er klar
  help: Ret det, du vil, eller slet ingenting.
  title: Titel
  ask_title: Hvad hedder spillet?
  cover: Forside
  music: Musik
  pieces: Brikker
  board: Spilleplade
  cards: Kort
  add: Tilføj…
  play: Spil det nu
  shelve: Stil det på hylden
added:
  cover: Billedet er på æsken.
  music: Musikken er med i spillet.
  pieces: Billederne er på brikkerne.
leave:
  question: Vil du droppe spillet?
  no: Lav det færdigt
  yes: Smid det ud
