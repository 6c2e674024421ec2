# Partners: a card race for two teams. Its moves are Python; docs/partners.md has the rules.
format: 1
rules: partners
title: Partners
tagline:
  en: Ludo with cards instead of dice, two against two. Help your partner home, and send the others packing.
  it: Un «Non t’arrabbiare» con le carte, due contro due. Aiuta chi gioca con te e rispedisci a casa gli altri.
  da: Ludo med kort i stedet for terninger, to mod to. Hjælp din makker i mål, og slå de andre hjem.
music: partners
minutes: 45  # the likely length that set-up shows
map: maps/partners.tmx
deck: deck.yaml

how_to_play:
  - picture: teams
    title: {en: Two against two, it: Due contro due, da: To mod to}
    text:
      en: Partners sit opposite each other. A ❤️ card brings a piece out, and a number moves it. The first team with all eight pieces in its lanes wins.
      it: Chi gioca con te ti siede di fronte. Un ❤️ fa uscire una pedina, un numero la muove. Vince la prima squadra con otto pedine nelle corsie.
      da: Makkere sidder over for hinanden. Et ❤️ får en brik ud, og et tal flytter den. Det første hold med alle otte brikker i mål vinder.
  - picture: hand
    help_for: [give]
    title: {en: Four cards a round, it: Quattro carte per mano, da: Fire kort pr. runde}
    text:
      en: First give one card to your partner. Then play one a turn. A heart brings a piece out of home. If you can play, you must; if not, your hand is discarded.
      it: Prima passa una carta a chi gioca con te, poi giocane una per turno. Il cuore fa uscire una pedina da casa. Se puoi giocare, devi; se no, scarti tutte le carte.
      da: Giv først din makker ét kort. Spil så ét kort pr. tur. Et hjerte får en brik ud. Kan du spille, skal du. Kan du ikke, smider du hele hånden.
  - picture: special
    help_for: [play]
    title: {en: Special cards, it: Carte speciali, da: Særlige kort}
    text:
      en: Any other number moves one piece that far. A card with two values is used as one or the other.
      it: Ogni altro numero fa avanzare una pedina di altrettante caselle. Una carta con due valori si usa per l’uno o per l’altro.
      da: Alle andre tal flytter én brik så mange felter frem. Et kort med to værdier bruges som enten den ene eller den anden.
  - picture: meeting
    title: {en: Sent home, it: A casa!, da: Slået hjem}
    text:
      en: Land on a lone piece of another colour, even your partner’s, and it goes home. Two of a colour are safe, and whoever lands on them goes home instead.
      it: Se arrivi su una pedina sola di un altro colore, anche della tua squadra, la mandi a casa. Due dello stesso colore sono al sicuro, e a casa va chi ci finisce sopra.
      da: Lander du på en enlig brik i en anden farve, også makkerens, ryger den hjem. To i samme farve er fredede, og den, der lander på dem, ryger selv hjem.
  - picture: blockade
    title: {en: Blockades, it: Blocchi, da: Blokeringer}
    text:
      en: A piece on its own start square stops every other colour from passing, in either direction. Only a 5 gets by.
      it: Una pedina sulla propria casella di partenza impedisce il passaggio agli altri colori, in entrambi i sensi. Passa solo il 5.
      da: En brik på sit eget startfelt spærrer for alle andre farver i begge retninger. Kun en 5’er slipper forbi.
  - picture: lane
    title: {en: The goal lane, it: La corsia d’arrivo, da: Målfelterne}
    text:
      en: Pieces enter your lane by exact count, and cannot pass each other there. Once all four are in, your cards move your partner’s pieces.
      it: Nella corsia si entra con il numero esatto e non si sorpassa. Quando le tue quattro pedine sono dentro, muovi quelle di chi gioca con te.
      da: Brikker går i mål med det præcise tal og kan ikke passere hinanden der. Når alle fire er inde, flytter dine kort makkerens brikker.
  - picture: peek
    title: {en: Secrets on one screen, it: Segreti su un solo schermo, da: Hemmeligheder på én skærm}
    text:
      en: When the others look away, hold the peek button to see your hand, and choose a card. The cards lie in a new order each time, so the cursor gives nothing away.
      it: Quando gli altri non guardano, tieni premuto il tasto per sbirciare e scegli una carta. L’ordine cambia ogni volta, così il cursore non svela nulla.
      da: Når de andre ser væk, holder du kig-knappen nede for at se din hånd og vælge et kort. Kortene ligger i ny rækkefølge hver gang, så markøren afslører intet.
