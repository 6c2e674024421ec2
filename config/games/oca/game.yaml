# Oca: the classic Game of the Goose. docs/packs.md explains every key, and docs/oca.md the rules.
format: 1
title: Oca
tagline:
  en: The classic Game of the Goose, for all ages. Fly with the geese, mind the well, and land exactly on 63.
  it: Il classico gioco dell’oca, per tutte le età. Vola con le oche, occhio al pozzo e arriva giusto al 63.
  da: Det klassiske gåsespil for alle aldre. Flyv med gæssene, pas på brønden, og land præcis på 63.
music: oca
cover: assets/covers/oca.png
map: maps/oca.tmx
road: "#d99a4e"

players: {min: 2, max: 6}
seconds_per_turn: 9  # these two only give the likely length that set-up shows
rounds: 16
dice: 2
finish: bounce
meeting: retreat
chain: yes

# From the start, a nine would ride the geese all the way home.
special_throws:
  - {throw: [4, 5], at: 0, jump: 53, title: &flying {en: A flying start!, it: Partenza al volo!, da: Flyvende start!}}
  - {throw: [3, 6], at: 0, jump: 26, title: *flying}

squares:
  finish: {picture: pictures/finish.svg, color: "#ff7aa8"}
  goose:
    title: {en: Goose!, it: Oca!, da: Gås!}
    help: {en: Go as far again., it: Ripeti lo stesso tiro., da: Ryk lige så langt igen.}
    picture: pictures/goose.svg
    color: "#58c0ff"
    sound: honk
    do: [repeat_throw]
  bridge:
    title: {en: The bridge, it: Il ponte, da: Broen}
    help: {en: Cross over to 12., it: Attraversa fino al 12., da: Gå over til 12.}
    picture: pictures/bridge.svg
    color: "#06603f"
    link: none
    do: [jump: 12]
  inn:
    title: {en: The inn, it: La locanda, da: Kroen}
    help: {en: Stay the night. Miss a turn., it: Dormi qui e salta un turno., da: Bliv natten over. Stå over en tur.}
    picture: pictures/inn.svg
    color: "#ff7aa8"
    sound: snore
    do: [skip: 1]
  well:
    title: {en: The well, it: Il pozzo, da: Brønden}
    help: &wait
      en: Wait for another to take your place.
      it: Aspetta che qualcuno prenda il tuo posto.
      da: Vent, til en anden tager din plads.
    picture: pictures/well.svg
    color: "#6a2bd9"
    sound: splash
    do: [hold]
  maze:
    title: {en: The maze, it: Il labirinto, da: Labyrinten}
    help: {en: Lost! Back to 30., it: Strada persa! Torna al 30., da: Faret vild! Tilbage til 30.}
    picture: pictures/maze.svg
    color: "#e8590c"
    link: none
    do: [jump: 30]
  prison:
    title: {en: The prison, it: La prigione, da: Fængslet}
    help: *wait
    picture: pictures/prison.svg
    color: "#6a2bd9"
    sound: clang
    do: [hold]
  death:
    title: {en: Death, it: La morte, da: Døden}
    help: {en: Boo! Start all over again., it: Buh! Si ricomincia da capo., da: Bøh! Begynd helt forfra.}
    picture: pictures/death.svg
    color: "#2a2140"
    sound: spook
    link: none
    do: [jump: start]

options:
  quick:
    title: {en: Quick game, it: Partita rapida, da: Hurtigt spil}
    help:
      en: With Yes, the well and the prison hold you for two turns at most, and no game is drawn.
      it: Con Sì, pozzo e prigione trattengono per due turni al massimo, e non ci sono pareggi.
      da: Med Ja holder brønden og fængslet dig højst to ture, og intet spil ender uafgjort.
    icon: ⏱️
    at_kiosk: on
    in_party: on
    squares:
      well: &briefly
        help: {en: Stuck for two turns at most., it: Resti qui due turni al massimo., da: Du sidder fast i højst to ture.}
        do: [hold: 2]
      prison: *briefly

how_to_play:
  - picture: race
    title: {en: Race to 63, it: Corsa al 63, da: Først til 63}
    text:
      en: Throw two dice and move. Land on a goose, and you go as far again. The first to land exactly on 63 wins.
      it: Tira due dadi e avanza. Su un’oca ripeti lo stesso tiro. Vince chi arriva per primo esattamente sul 63.
      da: Slå med to terninger, og ryk frem. På en gås rykker du lige så langt igen. Den første præcis på 63 vinder.
  - picture: squares
    help_for: [throw]
    title: {en: The squares, it: Le caselle, da: Felterne}
    text:
      en: A goose sends you on the way you were going, even backwards, and the next square acts too. From the start, 4 and 5 go straight to 53, and 3 and 6 to 26.
      it: L’oca ti spinge nella direzione in cui andavi, anche all’indietro, e vale pure la casella d’arrivo. Dalla partenza, 4 e 5 portano al 53, 3 e 6 al 26.
      da: En gås sender dig videre samme vej, også baglæns, og det næste felt virker også. Fra start fører 4 og 5 direkte til 53, og 3 og 6 til 26.
  - picture: meeting
    title: {en: One to a square, it: Una pedina per casella, da: Én på hvert felt}
    text:
      en: If the square is taken, you go back to where you began the turn. But in the well or the prison you take the other’s place, and set them free.
      it: Se la casella è occupata, torni dov’eri all’inizio del turno. Nel pozzo e in prigione, invece, prendi il posto di chi c’era, che riparte.
      da: Er feltet optaget, går du tilbage, hvor du begyndte turen. Men i brønden og fængslet tager du den andens plads og sætter vedkommende fri.
  - picture: finish
    title: {en: Exactly 63, it: Il 63 esatto, da: Præcis 63}
    text:
      en: Too many pips, and you count the rest backwards. If everybody is stuck at once, the game is a draw.
      it: I punti in più si contano all’indietro. Se tutte le pedine restano bloccate, la partita è pari.
      da: Slår du for meget, tæller du resten baglæns. Sidder alle fast på én gang, ender spillet uafgjort.
