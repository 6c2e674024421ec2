language: Dansk
join: Vær med
name: Dit navn
code: Koden på tv’et
connecting: Forbinder…
lost: Ingen forbindelse. Prøver igen…
paused: Se på tv’et
go_on: Videre
other_seat: "Eller tag en anden:"
answer: Dit svar
send: Send
give: Giv dette kort
pick_card: Tryk på et kort.
pick_piece: Tryk på en brik med ring om.
pick_other: Tryk nu på den brik, der skal byttes med.
steps: Skridt
steps_left: "Skridt tilbage: {count}."
move: Ryk
next: Næste brik
back: Tilbage
gift: En gave
empty: Ingen kort før næste givning.
board: Brættet
here: Spil her
elsewhere: Spillet er åbent i en anden fane.
removed: Værten har fjernet dig fra rummet.
over: Tak for spillet!
code_wrong: Det er ikke koden på tv’et.
wait: For mange forkerte koder. Vent lidt, og prøv igen.
locked: Værten har låst rummet.
full: Rummet er fyldt.
no_name: Skriv først dit navn.
taken: Den plads er taget.
too_fast: Rolig nu! Ét tryk ad gangen.
too_long: Det er for langt.
refused: Det talte ikke. Se igen.
