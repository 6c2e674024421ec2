# Giostra: an evening at the fair. docs/effects.md explains every key, and docs/giostra.md the rules.
format: 1
title: Giostra
tagline:
  en: A night at the fair, for any group. Choose your way, win tickets in one-button contests, and buy the most rosettes.
  it: Una sera al luna park, per qualsiasi gruppo. Scegli la strada, vinci biglietti nelle sfide e compra più coccarde di tutti.
  da: En aften i tivoli for enhver flok. Vælg din vej, vind billetter i dyster med én knap, og køb flest rosetter.
music: giostra
cover: assets/covers/giostra.png
map: maps/giostra.tmx
road: "#c98f4e"

players: {min: 2, max: 10}
minutes: {short: 15, normal: 30, long: 45}
seconds_per_turn: 18  # with the minutes, this decides the number of rounds
dice: 2

counters:
  rosettes: {icon: 🏵️, title: {en: Rosettes, it: Coccarde, da: Rosetter}}
  tickets: {icon: 🎟️, title: {en: Tickets, it: Biglietti, da: Billetter}, start: 10}
most_wins: [rosettes, tickets]

prize:
  title: {en: The rosette stall, it: Il banco delle coccarde, da: Rosetboden}
  icon: 🏵️
  picture: pictures/prize.svg
  at: [7, 10, 13, 15, 18, 21, 24, 32, 34, 37, 40, 43, 45]
  do:
    - buy: {price: {tickets: 10}, then: [gain: rosettes, move_prize]}

after_each_round:
  - contest:
      first: [gain: {tickets: 6}]
      second: [gain: {tickets: 4}]
      third: [gain: {tickets: 2}]
      others: [gain: {tickets: 1}]
before_last_round:
  - for: {who: last, then: [gain: rosettes]}
after_last_round:
  - contest:
      first: [gain: rosettes]
      second: [gain: {tickets: 10}]
      third: [gain: {tickets: 5}]

squares:
  start:
    title: {en: The gate, it: L’ingresso, da: Porten}
    picture: pictures/gate.svg
    icon: 🎪  # for the phones' map
    color: white
    passing: [gain: {tickets: 5}]
  ticket:
    title: {en: Tickets, it: Biglietti, da: Billetter}
    picture: pictures/ticket.svg
    icon: 🎟️
    color: "#3d9bff"
    do: [gain: {tickets: 2}]
  jackpot:
    title: {en: Jackpot!, it: Montepremi!, da: Gevinst!}
    picture: pictures/jackpot.svg
    icon: 💰
    color: green
    do: [gain: {tickets: 6}]
  ghost:
    title: {en: The ghost train, it: Il treno fantasma, da: Spøgelsestoget}
    picture: pictures/ghost.svg
    icon: 👻
    color: "#2a2140"
    sound: spook
    do: [lose: {tickets: 4}]
  pickpocket:
    title: {en: The monkey, it: La scimmietta, da: Aben}
    picture: pictures/pickpocket.svg
    icon: 🐒
    color: red
    sound: squeak
    do: [take: {what: {tickets: 4}}]
  cannon:
    title: {en: The cannon, it: Il cannone, da: Kanonen}
    picture: pictures/cannon.svg
    icon: 💥
    color: orange
    sound: bang
    do: [move: +6]
  fortune:
    title: {en: The fortune teller, it: La cartomante, da: Spåkonen}
    picture: pictures/fortune.svg
    icon: 🔮
    do: [draw: fortunes]
  barker:
    title: {en: "Roll up, roll up!", it: "Venghino, signori!", da: Kom nærmere!}
    help: {en: Everybody votes., it: Votano tutti., da: Alle stemmer.}
    picture: pictures/megaphone.svg
    icon: 📣
    do: [draw: votes]

decks:
  fortunes:
    title: {en: Fortunes, it: Sorte, da: Spådomme}
    icon: 🔮
    color: purple
    file: decks/fortunes.yaml
  votes:
    title: {en: The crowd says, it: Voce di popolo, da: Folkets dom}
    icon: 📣
    color: pink
    file: decks/votes.yaml

how_to_play:
  - picture: prize
    help_for: [buy]
    title: {en: Buy rosettes, it: Compra coccarde, da: Køb rosetter}
    text:
      en: Walk past the stall, and you can buy a rosette with your tickets. Then the stall moves. The most rosettes wins.
      it: Se passi dal banco puoi comprare una coccarda con i tuoi biglietti. Poi il banco si sposta. Vince chi ha più coccarde.
      da: Går du forbi boden, kan du købe en roset for dine billetter. Så flytter boden. Flest rosetter vinder.
  - picture: fork
    help_for: [way]
    title: {en: Choose your way, it: Scegli la strada, da: Vælg din vej}
    text:
      en: At each fork you decide. Each arrow says how far the stall is that way. Short of tickets? Go where you can win some.
      it: A ogni bivio decidi tu. Ogni freccia dice quanto dista il banco. Pochi biglietti? Vai dove puoi vincerne.
      da: Ved hver skillevej bestemmer du. Hver pil viser, hvor langt der er til boden. Mangler du billetter, så gå efter flere.
  - picture: squares
    help_for: [throw, take, card, vote]
    title: {en: The squares, it: Le caselle, da: Felterne}
    text:
      en: Throw two dice. The square that you stop on acts, but not one that the cannon sends you to.
      it: Tira due dadi. Conta solo la casella su cui ti fermi, non quella dove ti spara il cannone.
      da: Slå med to terninger. Feltet, du standser på, virker, men ikke det, kanonen skyder dig hen til.
  - picture: contest
    help_for: [contest]
    title: {en: A contest after each round, it: Una sfida a ogni giro, da: En dyst efter hver runde}
    text:
      en: Everybody plays, with one button, for tickets. The last contest is for a rosette, so nobody is safe until the end.
      it: Giocano tutti, con un solo tasto, per i biglietti. L’ultima sfida vale una coccarda, quindi tutto resta aperto fino alla fine.
      da: Alle spiller med én knap om billetter. Den sidste dyst gælder en roset, så intet er afgjort før til sidst.
