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
hint: Tip
hint_parts: Del det som {steps}.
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
stranger: Denne telefon er ikke med i dagens spil endnu. Vær med ved hjælp af koden på tv’et.
blocked: >-
  Siden åbner, men noget blokerer dens direkte forbindelse (WebSocket). Slå iCloud Privat datatrafik eller VPN fra,
  og genindlæs. Eller åbn adressen i en anden browser.
unreachable: Spillet svarer ikke. Er det stadig åbent på tv’et, og er telefonen på samme wi-fi? Prøver igen…
more: Mere
picture: Kortets billede
you: dig
partner: makker
playing: "{name} spiller"
bot_playing: 🤖 {name} spiller
dealing: Der kommer nye kort
no_heart: Du havde intet ❤️ til at få en brik ud, så kortene er smidt.
no_move: Ingen af kortene kunne spilles, så de er smidt. Tryk på et for at se hvorfor.
we_won: Du og {partner} vinder!
they_won: "{first} og {second} vinder!"
name_optional: Valgfrit til en fest
vote: "Stem på næste spil:"
piece_taken: En anden har lige taget den.
me: Mig
to_name: Navn
to_piece: Figur
to_partner: Partner
me_name: Skift navn
me_rename: Det er mig
me_piece: Skift figur
me_partner: Jeg kom sammen med…
me_partner_help: Din bedre halvdel, til spil for par.
me_nobody: Ingen
me_asked: "{name}, når det er bekræftet"
me_opt_in: Spil for par
me_opt_in_help: I er med, hvis I begge siger ja
me_sit_out_now: Sid over i dette spil
me_sit_out_next: Sid over i næste spil
me_sit_out_help: Du får stadig en stjerne
me_leave: Forlad festen
me_leave_help: Spillene fortsætter uden dig. Dine stjerner gemmes, og du kan komme igen.
me_leave_yes: Ja, jeg går
remote: Vært
remote_help: Knapperne styrer menuerne på tv’et.
remote_up: Op
remote_down: Ned
remote_left: Venstre
remote_right: Højre
remote_confirm: OK
remote_back: Tilbage
remote_pause: Menu
keepsake: Alle til festen
keepsake_help: Hold fingeren på billedet for at gemme det i dine fotos.
keepsake_save: Gem billedet
comfort: Grænser
comfort_invitation: Er der noget, du helst vil springe over? Sæt dine egne grænser her, helt privat.
comfort_private: Kun denne telefon kan se eller fjerne grænserne. Spillet følger dem uden et ord.
stay_together: Bliv hos min partner?
stay_together_help: Ingen bytter eller erklæringer
skip_kisses: Spring kys over?
skip_kisses_help: Du får et andet kort
level: Hvilke kort?
level_daring: Alle
level_romantic: Højst romantiske
level_friendly: Kun venlige
answer_yes: Ja
answer_no: Nej
comfort_set: Det med flueben gælder nu.
comfort_pending: Gælder ikke endnu. Venter på spillet…
comfort_failed: Det blev ikke gemt. Prøv igen.
comfort_missed: Din seneste ændring blev ikke gemt. Se under 🌼.
comfort_close: Luk
comfort_asked: Din tur! Gå tilbage
play_along: 🔮 Gæt med
cheer_clap: Klap
cheer_heart: Send et hjerte
cheer_hurray: Kast konfetti
guessed_right: 🎯 Du gættede det!
guessed_wrong: Ikke denne gang!
my_guesses: "Dig: {count}"
only_watch: Bare se med og gæt
take_a_seat: Tag en plads
tray_write: Skriv
tray_photo: Foto
tray_vote: Stem
tray_review: Godkend
tray_take_down: Fjern
write_title: Skriv et kort
write_help: Når værten har godkendt det, kan det dukke op i aften.
write_task: En udfordring
write_task_help: Noget, man skal gøre foran alle. »20 sekunder« giver et ur.
write_task_example: Syng jeres indkøbsliste som en opera…
write_question: Et spørgsmål
write_question_help: En spiller svarer, og en ven prøver at svare det samme.
write_question_example: Hvad ville du redde ud af en brand?
write_quiz: Et quizspørgsmål
write_quiz_help: Med det rigtige svar og op til tre forkerte.
write_quiz_example: Hvor mødtes værterne første gang?
write_right: ✅ Rigtigt
write_wrong: ❌ Forkert
write_send: Send til værten
awaits_host: Venter på værten
approved: ✓ Med i aftenens bunker
remove: Fjern
cards_off: Værten har slået gæsternes kort fra.
enough_cards: Der er ikke plads til flere kort. Fjern et for at skrive et nyt.
unfinished: Der mangler stadig noget.
same_answers: To af svarene er ens.
photos_off: Værten har slået fotos fra.
photo_title: Dit ansigt på din brik
photo_help: Værten ser det først. Det slettes efter festen, bortset fra på gruppebilledet.
photo_take: Tag et billede
photo_again: Tag et nyt
photo_remove: Fjern det
photo_approved: ✓ Det er på din brik
photo_too_big: Billedet er for stort. Grænsen er 25 MB og 50 megapixel.
photo_not_a_picture: Det er ikke et JPEG-, HEIC-, PNG- eller WebP-billede.
photo_too_slow: Det tog for lang tid. Prøv med et mindre billede.
photo_busy: Spillet har travlt med andre billeder. Prøv igen om lidt.
photo_lost: Billedet nåede ikke frem. Prøv igen.
review_waiting: "{count} venter"
review_none: Intet venter
review_help: Du kan fjerne alt, hvad du har godkendt.
review_yes: Godkend
review_no: Fjern
