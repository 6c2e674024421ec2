title: 🔮 Gæt med!
cheer: Hep på dem!
pads_cheer: "Andre controllere: hep!"
not_on_that_pad: "Den controller hepper. {names}: Svar på tastaturet eller en ledig controller."
not_on_the_keyboard: "Tastaturet hepper. {names}: Svar på en ledig controller."
which_letter: Hvilket brev vælger {chosen}?
which_answer: Hvad svarer {player}?
will_they_match: Svarer {player} og {friend} ens?
will_match: Samme svar
will_differ: Forskellige svar
answer_too: Kan du også svaret?
as_on_the_tv: Som på tv’et
on_your_phone: Gæt på din telefon
guess_is_in: 🔒 Dit gæt er afgivet
guesses_are_in: Gættene er afgivet
who_knew: 🔮 Hvem ramte?
nobody_knew: Ingen gættede det!
knew_it: Vidste det
other_answers: Et andet svar
for_guessing: "🔮 Ekstra stjerner til de bedste gættere:"
ready: Jeg har mit svar
written_by: ✍️ Af {name}
put_to: "{player}: {question}"
for_games: Til {games}
take_down: Fjern disse ord
take_down_help: Det, en gæst har skrevet, forsvinder fra skærmen, og spillet fortsætter.
taken_down: 🚫 Fjernet
waiting_badge: ✍️ {count} til godkendelse i menuen
book:
  title: Gæsternes kort og fotos
  help: Lad gæsterne skrive kort og tage et billede til deres brik. Du godkender hvert enkelt.
  waiting_count: "{count} venter"
  cards: Gæsternes egne kort
  cards_help: Gæsterne skriver udfordringer og spørgsmål på telefonen. Dem, du godkender, kommer med i aften.
  photos: Fotos på brikkerne
  photos_help: Gæsterne tager et billede med telefonen. Det vises, når du har godkendt det.
  waiting: Venter på dig
  waiting_help: Her kan alle se dem. Vil du kigge i fred, så vælg værtens telefon under »Hvem er her?«.
  approved: Godkendt
  approved_help: De kan alle fjernes igen.
  from:
    task: En udfordring fra {name}
    question: Et spørgsmål fra {name}
    quiz: Et quizspørgsmål fra {name}
    photo: Et billede af {name}
  approve: Godkend
  next: Næste
  close: Tilbage
  take_down: Fjern
  keep: Gem kortene som et spil
  kept: Kortene er gemt
  keep_help: De godkendte kort bliver dit eget spil til efter festen, uden afsendere og fotos.
  keep_question:
    one: Vil du gemme kortet, en gæst skrev?
    other: Vil du gemme gæsternes {count} kort?
  let_go: Lad dem forsvinde
  let_go_help: De slettes sammen med festen.
  pack_title: Fest {date}
