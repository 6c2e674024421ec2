# Coppie: a goose race for couples. docs/packs.md explains every key, and docs/coppie.md the rules.
format: 1
rules: race
title: Coppie
tagline:
  en: A race for adults across a moonlit piazza. Forfeits, kisses and declarations decide who you finish with.
  it: Una corsa per adulti al chiaro di luna. Tra penitenze, baci e dichiarazioni, con chi arriverai?
  da: Et kapløb i måneskin, for voksne. Udfordringer, kys og erklæringer afgør, hvem du ender med.
music: coppie
cover: assets/covers/coppie.png

players: {couples: true, min: 2, max: 10}
seconds_per_turn: 35  # only for the likely length that set-up shows
dice: 1
finish: bounce
meeting: swap
last_declaration: [{declare: dichiarazioni}]

boards:
  long:
    map: maps/coppie-long.tmx
    title: {en: Long, it: Lungo, da: Lang}
  short:
    map: maps/coppie-short.tmx
    title: {en: Short, it: Corto, da: Kort}
    default_from: 6

decks:
  penitenze:
    file: decks/penitenze.yaml
    title: {en: Forfeit, it: Penitenza, da: Udfordring}
    icon: 🎭
    color: "#6a2bd9"
  baci:
    file: decks/baci.yaml
    title: {en: Kiss, it: Bacio, da: Kys}
    icon: 💋
    color: "#ff7aa8"
    instead_of_kisses: penitenze
  imprevisti:
    file: decks/imprevisti.yaml
    title: {en: Surprise, it: Imprevisti, da: Overraskelse}
    icon: ⚡
    color: "#58c0ff"
  dichiarazioni:
    file: decks/dichiarazioni.yaml
    title: {en: Declaration, it: Dichiarazione, da: Erklæring}
    icon: 💌
    color: "#06603f"

# A map's objects name these kinds. A square with no icon shows its number.
squares:
  start:
    icon: 🚩
    color: "#ffc93c"
  transito:
    color: "#fff1d6"
  penitenza:
    title: {en: Forfeit, it: Penitenza, da: Udfordring}
    help:
      en: Draw a card and perform it together.
      it: Pescate una carta e fate ciò che dice.
      da: Træk et kort, og udfør det sammen.
    icon: 🎭
    color: "#6a2bd9"
    do: [{draw: penitenze}]
  pronti:
    title: {en: Up for anything, it: Pronti a tutto, da: Klar på alt}
    help:
      en: Prove it, and draw a forfeit.
      it: Dimostratelo con una penitenza.
      da: Bevis det, og træk en udfordring.
    icon: 🔥
    color: "#6a2bd9"
    do: [{draw: penitenze}]
  bacio-holder:
    title: {en: Kiss, it: Bacio, da: Kys}
    help:
      en: ⭐ gives the kiss, 💙 receives it.
      it: ⭐ dà il bacio, 💙 lo riceve.
      da: ⭐ giver kysset, 💙 får det.
    icon: 💋
    caption: ⭐»💙
    color: "#ff7aa8"
    do: [{draw: {deck: baci, giver: holder}}]
  bacio-partner:
    title: {en: Kiss, it: Bacio, da: Kys}
    help:
      en: 💙 gives the kiss, ⭐ receives it.
      it: 💙 dà il bacio, ⭐ lo riceve.
      da: 💙 giver kysset, ⭐ får det.
    icon: 💋
    caption: 💙»⭐
    color: "#ff7aa8"
    do: [{draw: {deck: baci, giver: partner}}]
  imprevisti:
    title: {en: Surprise, it: Imprevisti, da: Overraskelse}
    help:
      en: Forward, back, or something else entirely.
      it: Avanti, indietro o tutt’altro.
      da: Frem, tilbage eller noget helt tredje.
    icon: ⚡
    color: "#58c0ff"
    do: [{draw: imprevisti}]
  dichiarazione:
    title: {en: Declaration, it: Dichiarazione, da: Erklæring}
    help:
      en: ⭐ may try to win a new partner.
      it: ⭐ può tentare una nuova conquista.
      da: ⭐ må prøve at vinde en ny partner.
    icon: 💌
    color: "#06603f"
    do: [{declare: dichiarazioni}]

how_to_play:
  - picture: race
    title: {en: Race in couples, it: Si corre in coppia, da: Et kapløb for par}
    text:
      en: Each couple shares a piece. Throw the die, move, and do what the square asks. ⭐ keeps the piece all game. 💙 may well end up in another couple.
      it: Ogni coppia ha una pedina. Tirate il dado, avanzate e fate ciò che chiede la casella. ⭐ tiene la pedina fino alla fine, 💙 potrebbe cambiare coppia.
      da: Hvert par deler en brik. Slå med terningen, ryk frem, og gør, hvad feltet siger. ⭐ beholder brikken hele spillet. 💙 kan sagtens ende i et andet par.
  - picture: squares
    help_for: [throw, trade]
    title: {en: The squares, it: Le caselle, da: Felterne}
    text:
      en: On a numbered square nothing happens, and a square that a card sends you to does nothing either.
      it: Sulle caselle numerate non succede nulla, e nemmeno su quelle in cui vi manda una carta.
      da: På felter med tal sker der ingenting, og heller ikke på et felt, som et kort sender jer hen til.
  - picture: cards
    help_for: [card]
    title: {en: The cards, it: Le carte, da: Kortene}
    text:
      en: Read the card aloud, do what it says, and choose Done. If it names a time, start the timer when you are ready. Not your thing? Take one new card, or pass.
      it: Leggete la carta ad alta voce, fate ciò che dice e scegliete Fatto. Se è a tempo, avviate voi il cronometro. Non fa per voi? Cambiatela una volta, oppure passate.
      da: Læs kortet højt, gør, hvad der står, og vælg Klaret. Er det på tid, starter I selv uret. Ikke lige jer? Tag ét nyt kort, eller meld pas.
  - picture: swap
    help_for: [swap]
    title: {en: Meet and swap, it: Incontri e scambi, da: Mød og byt}
    text:
      en: From the second round, stop where another couple stands and the two 💙 change couples. The square’s card comes first.
      it: Dal secondo giro, se vi fermate dove c’è già un’altra coppia, 💙 e 💙 cambiano coppia. Prima si gioca la carta della casella.
      da: Fra anden runde skifter de to 💙 par, når I standser på samme felt som et andet par. Feltets kort kommer først.
  - picture: declaration
    help_for: [declare, pick]
    title: {en: The declaration, it: La dichiarazione, da: Kærlighedserklæringen}
    text:
      en: ⭐ chooses another couple’s 💙, who gets two unsigned letters and picks a favourite. If it is the challenger’s, the partners swap.
      it: ⭐ sceglie 💙 di un’altra coppia, che riceve due lettere senza firma e indica la preferita. Se è quella di chi sfida, scatta lo scambio.
      da: ⭐ vælger et andet pars 💙, som får to breve uden afsender og vælger det bedste. Er det udfordrerens, bliver der byttet.
  - picture: podium
    title: {en: The podium, it: Il podio, da: Sejrsskamlen}
    text:
      en: The podium has three places, and you need the exact throw. Too many pips, and you count the rest backwards.
      it: Il podio ha tre posti e si raggiunge solo con il tiro esatto. I punti in più si contano all’indietro.
      da: Skamlen har tre pladser, og I skal slå præcist. Slår I for meget, tæller I resten baglæns.
  - picture: comfort
    title: {en: Only what is fun, it: Solo ciò che diverte, da: Kun det sjove}
    text:
      en: Anyone can pass on a task, a swap or a declaration, at no cost. Under Comfort, here or on your phone, you can secretly choose to stay together, skip kisses or get milder cards.
      it: Chiunque può saltare una prova, uno scambio o una dichiarazione, senza penalità. In Preferenze, qui o sul telefono, puoi scegliere in segreto di restare insieme, saltare i baci o avere carte più leggere.
      da: Alle kan melde pas til en opgave, et bytte eller en erklæring uden straf. Under Grænser, her eller på din telefon, kan du hemmeligt vælge at blive sammen, springe kys over eller få mildere kort.
