missing:
  what: Filen findes ikke.
  mend: Tjek navnet og den mappe, den blev gemt i.
folder:
  what: Dette er en mappe og ikke et spil i én fil.
  mend: Lav en zip-fil af den, eller flyt den til din packs-mappe.
damaged:
  what: Filen er beskadiget eller er ikke et spil.
  mend: Hent den igen, eller bed om at få den sendt igen.
no_game:
  what: Der er ikke noget spil i filen.
  mend: Bed om en zip-fil af hele den mappe, som game.yaml ligger i.
several_games:
  what: Filen indeholder flere spil.
  mend: Bed om én fil for hvert spil.
encrypted:
  what: Filen er låst med en adgangskode.
  mend: Pak den ud med koden, og zip mappen igen uden kode.
compression:
  what: Filen er komprimeret på en usædvanlig måde.
  mend: Pak den ud, og zip mappen igen med den almindelige metode, Deflate.
outside:
  what: “{name}” ville havne uden for spillets mappe.
  mend: Stol ikke på filen. Bed om at få spillet pakket igen.
link:
  what: “{name}” er et link og ikke en almindelig fil.
  mend: Bed om at få spillet pakket igen med selve filen.
bad_name:
  what: Ikke alle computere kan have en fil, der hedder “{name}”.
  mend: Den skal have et kortere eller enklere navn, før spillet pakkes igen.
twins:
  what: To af filerne hedder “{name}” eller næsten det samme.
  mend: Den ene skal have et andet navn, før spillet pakkes igen.
many_files:
  what: Den indeholder for mange filer. Et spil må have {most}.
  mend: Pak kun de filer, som spillet bruger.
too_big:
  what: Spillet fylder mere end {most} MB.
  mend: Det skal have mindre billeder eller musik som MP3 eller OGG.
swells:
  what: Udpakket ville den fylde over {most} gange så meget.
  mend: Hvis det er et rigtigt spil, skal billederne være PNG og musikken MP3 eller OGG.
disk:
  what: "En fil kunne ikke læses eller skrives: {cause}."
  mend: Tjek, at der er plads på disken, og at du har adgang til mappen.
only_here:
  what: Spillet henviser til “{name}” på en måde, der kun virker på denne computer.
  mend: Skriv stien fra spillets mappe, som i billeder/kage.jpg.
exists:
  what: Filen findes allerede.
  mend: Angiv et andet navn med -o, eller tilføj --replace.
taken:
  what: Et andet spil på hylden hedder “{name}”.
  mend: Installér det igen med --keep-both eller --replace.
told:
  installed: "{title} står på hylden som “{id}”, i {folder}"
  already: "{title} står allerede på hylden som “{id}”."
  replaced: Det gamle er gemt i {folder}
  taken: Et andet spil på hylden hedder “{id}”.
  which: 1, 2 eller 3?
  cancelled: Intet blev ændret.
answer:
  install: Sæt det på hylden
  show: Vis det på hylden
  keep_both: Behold begge
  replace: Erstat det gamle
  cancel: Annullér
offer:
  new: Et nyt spil!
  already: Du har allerede dette spil
  taken: Du har et spil med samme navn
  differs: Dette er anderledes end “{name}” på din hylde. Gemte spil bevares, uanset hvad du vælger.
busy:
  opening: Åbner spillet…
  installing: Sætter det på hylden…
  packing: Pakker spillet…
send:
  button: Gem som fil til at sende
  desktop: Gemt på dit skrivebord
  documents: Gemt i Dokumenter
  elsewhere: Gemt som én fil
  words: Send “{name}” som enhver anden fil. Modtageren trækker den ind i Tabellones vindue.
