games: Gemte spil
newer: Fra en nyere Tabellone
cannot_continue: Dette spil kan ikke fortsættes
unreadable: "Det gemte i {folder} kan ikke læses lige nu: {cause}"
not_discarded: Spillet kunne ikke smides væk. Dets mappe kan ikke ændres. Det er {folder}

discard:
  button: Smid væk
  question: Smid dette spil væk?
  note: Sidst spillet {when}. Det kan ikke hentes tilbage.
  no: Nej, behold det
  yes: Ja, smid det væk

trouble:
  slow: "Ikke gemt: disken svarer ikke"
  files: "Ikke gemt: spillets filer er væk"
  other: "Ikke gemt: der skete en fejl"
  settings: Indstillingerne er ikke gemt

keep:
  words: Går du nu, mister du alt, hvad der er spillet, siden der sidst blev gemt. Tabellone prøver igen, så længe du bliver.
  stay: Bliv i spillet
  leave: Forlad uden at gemme
  saved: Nu er det gemt
  saved_words: Intet er gået tabt. Du kan fortsætte spillet, når du vil.

closed_unsaved: "{trouble}. Det, der er spillet, siden der sidst blev gemt, er tabt. Spillene gemmes i {folder}"
closed_settings: Ændringerne i indstillingerne kunne ikke gemmes i {folder}

mishap:
  title: Undskyld, noget gik galt
  saved: Det var en fejl i Tabellone og ikke din skyld. Spillet er gemt og kan fortsætte, hvor det slap.
  again: Tabellone har fejlet igen i dette spil. Det er stadig gemt. Det hjælper måske at gå et træk tilbage.
  unsaved: Det var en fejl i Tabellone. Spillet kan ikke gemmes lige nu, men det kan fortsætte, hvor det slap.
  no_game: Det var en fejl i Tabellone og ikke din skyld. Dine gemte spil er, som de var.
  log: "Detaljer til en fejlrapport: {file}"
  continue: Fortsæt spillet
  undo: Gå et træk tilbage, og fortsæt
  to_title: Gå til startskærmen
  stopped: En fejl i Tabellone har lukket programmet. Dine gemte spil er der stadig.
  close: Luk
  closed: En fejl blev ved med at komme igen, så Tabellone er lukket. `tabellone resume` fortsætter et gemt spil. {details}

doctor:
  content: "Spillet i {folder} har mistet sin kopi af bræt og kort: {cause}"
  content_mend: Fortsætter du det, repareres kopien, hvis spillet står på hylden og ikke er ændret. Ellers smid det væk under Gemte spil.
  unreadable: "{file} kan ikke læses: {cause}"
  unreadable_mend: Giv denne bruger lov til at læse filen, eller tjek disken. Det gemte kan sagtens være helt.

kept:
  title: Vores egne kort
  tagline: Et kapløb rundt i haven med de kort, gæsterne skrev til en fest.
  task: Udfordring
  question: Tænk ens
  quiz: Quiz
