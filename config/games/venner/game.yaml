# Venner: a cooperative race. docs/packs.md explains every key, and docs/venner.md the rules.
format: 1
rules: race
title: Venner
tagline:
  en: How well do you know each other? Answer alike, and fill the barometer before anyone reaches the park gate.
  it: Quanto vi conoscete? Rispondete allo stesso modo e riempite il barometro prima di arrivare al cancello.
  da: Hvor godt kender I hinanden? Svar ens, og fyld barometeret, før nogen når parkens låge.
music: venner
cover: assets/covers/venner.png

players: {couples: false, min: 2, max: 8}
seconds_per_turn: 35  # only for the likely length that set-up shows
dice: 1
starter: chosen
finish: reach
meeting: share

meter:
  title: {en: Friendship barometer, it: Barometro dell’amicizia, da: Vennebarometer}
  # By number of players; tuned with `simulate venner --agree 0.6`.
  top: {2: 10, 3: 14, 4: 18, 5: 21, 6: 25, 7: 28, 8: 32}
  difficulty: {easy: -3, hard: +3}

endings:
  meter:
    everybody: wins
    title: {en: "True friends: you all win!", it: "Amicizia vera: avete vinto!", da: "Ægte venner: I har vundet!"}
    text:
      en: The barometer is full, and the forecast is sunshine.
      it: Il barometro è al massimo e segna bel tempo.
      da: Barometeret er fyldt, og det står på solskin.
  finish:
    everybody: loses
    title: {en: "You lose: the park has closed", it: "Avete perso: il parco ha chiuso", da: "I tabte: parken har lukket"}
    text:
      en: A piece reached the gate first. But you know each other better now.
      it: Una pedina è arrivata prima al cancello. Però ora vi conoscete meglio.
      da: En brik nåede lågen først. Men nu kender I hinanden bedre.

boards:
  park:
    map: maps/venner.tmx
    road: "#d9ab62"
    title: {en: The park, it: Il parco, da: Parken}

decks:
  dilemma:
    file: decks/dilemma.yaml
    title: Dilemma
    icon: ⚖️
    color: "#6a2bd9"
  venneknuser:
    file: decks/venneknuser.yaml
    title: {en: Friend crusher, it: Spezzamici, da: Venneknuser}
    icon: 💥
    color: "#ff7aa8"
  vennequiz:
    file: decks/vennequiz.yaml
    title: {en: Friend quiz, it: Quiz tra amici, da: Vennequiz}
    icon: 💡
    color: "#58c0ff"

# A map's objects name these kinds. A square that only moves the piece shows by how much.
squares:
  start: {icon: 🚩, color: "#ffc93c"}
  finish: {icon: 🌧️, color: "#2b2f4a"}
  plain: {color: "#fff1d6"}
  dilemma:
    title: Dilemma
    help: {en: "What would you do?", it: "Che cosa faresti?", da: "Hvad ville du gøre?"}
    icon: ⚖️
    color: "#6a2bd9"
    do:
      - agree: {deck: dilemma, reader: left, not_with: right, then: [{move: -1}, {meter: +1}]}
  venneknuser:
    title: {en: Friend crusher, it: Spezzamici, da: Venneknuser}
    help: {en: A cheeky test of the friendship., it: Una domanda sfacciata., da: En drilsk venskabstest.}
    icon: 💥
    color: "#ff7aa8"
    do:
      - agree: {deck: venneknuser, reader: left, not_with: right, then: [{move: -1}, {meter: +1}]}
  vennequiz:
    title: {en: Friend quiz, it: Quiz tra amici, da: Vennequiz}
    help: {en: A fact or a taste of yours., it: Un fatto o un gusto che ti riguarda., da: Noget om dig og din smag.}
    icon: 💡
    color: "#58c0ff"
    do:
      - agree: {deck: vennequiz, reader: left, not_with: right, then: [{move: -1}, {meter: +1}]}
  +2:
    help: {en: Bad luck! That is nearer the gate., it: Che sfortuna! Il cancello si avvicina., da: Øv! Lågen kommer nærmere.}
    color: "#f2600c"
    do: [{move: +2}]
  -2:
    help: {en: Good! That buys you time., it: Bene! Guadagnate tempo., da: Godt! Det giver jer mere tid.}
    color: "#06603f"
    do: [{move: -2}]
  +4: {color: "#f2600c", do: [{move: +4}]}
  -4: {color: "#06603f", do: [{move: -4}]}

how_to_play:
  - picture: meter
    help_for: [starter]
    title: {en: You are one team, it: Siete una sola squadra, da: I er ét hold}
    text:
      en: Each time two of you answer a question alike, the barometer rises. Fill it, and you all win. If any piece reaches the gate first, you all lose.
      it: Ogni volta che due di voi rispondono allo stesso modo, il barometro sale. Riempitelo e vincete insieme. Se prima una pedina arriva al cancello, perdete insieme.
      da: Hver gang to af jer svarer ens, stiger barometeret. Fyld det, så vinder I alle. Kommer en brik til lågen først, taber I.
  - picture: squares
    help_for: [throw]
    title: {en: The squares, it: Le caselle, da: Felterne}
    text:
      en: Throw the die and move. Only the square that the die takes you to does anything, and pieces share squares freely.
      it: Tira il dado e avanza. Conta solo la casella in cui ti porta il dado, e più pedine possono stare insieme.
      da: Slå med terningen, og ryk frem. Kun det felt, terningen fører dig til, gælder, og brikker må gerne dele felt.
  - picture: seating
    help_for: [friend, question]
    title: {en: A friend and a reader, it: Chi risponde e chi legge, da: En ven og en oplæser}
    text:
      en: Choose a friend to answer with you, but not the player on your right. The player on your left reads the card, and picks one of its questions about you.
      it: Scegli chi risponde con te, ma non chi siede alla tua destra. Chi è alla tua sinistra legge la carta e sceglie una delle domande su di te.
      da: Vælg en ven, der svarer sammen med dig, men ikke spilleren til højre. Spilleren til venstre læser kortet og vælger et af spørgsmålene om dig.
  - picture: blind
    help_for: [answer, judge]
    title: {en: Answer in secret, it: Si risponde in segreto, da: Svar i hemmelighed}
    text:
      en: Press the direction of your answer while your friend looks away from the keys. If the two answers match, your piece steps back and the barometer rises.
      it: Premi la direzione della tua risposta mentre l’altra persona non guarda i tasti. Se le risposte coincidono, la pedina arretra e il barometro sale.
      da: Tryk i retning af dit svar, mens den anden ser væk fra knapperne. Er de to svar ens, rykker din brik et felt tilbage, og barometeret stiger.
