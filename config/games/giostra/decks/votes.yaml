# Everybody votes, and the card falls on the most chosen.
format: 1
cards:
  - icon: 🎪
    text:
      en: Who would run away with the circus?
      it: Chi scapperebbe con il circo?
      da: Hvem ville stikke af med et cirkus?
    do: [vote, gain: {tickets: 5}]
  - icon: 🤡
    text:
      en: Who would make the best clown?
      it: Chi sarebbe il miglior clown?
      da: Hvem ville være den bedste klovn?
    do: [vote, gain: {tickets: 5}]
  - icon: 🦁
    text:
      en: Who could talk a lion into behaving?
      it: Chi convincerebbe un leone a fare il bravo?
      da: Hvem kunne tale en løve til fornuft?
    do: [vote, gain: {tickets: 5}]
  - icon: 🧸
    text:
      en: Who would win the big teddy, and give it away?
      it: Chi vincerebbe l’orso gigante per poi regalarlo?
      da: Hvem ville vinde den store bamse og give den væk?
    do: [vote, gain: {tickets: 5}]
  - icon: 🎡
    text:
      en: Who is the best company at the top of a stuck big wheel?
      it: Con chi vorresti restare in cima a una ruota bloccata?
      da: Hvem er det bedste selskab i toppen af et pariserhjul, der er gået i stå?
    do: [vote, gain: {tickets: 5}]
  - icon: 🍀
    text:
      en: Who deserves a bit of luck just now?
      it: Chi si merita un po’ di fortuna, adesso?
      da: Hvem fortjener lidt held lige nu?
    do: [vote, gain: {tickets: 5}]
  - icon: 🗺️
    text:
      en: Who would remember where the car is parked?
      it: Chi si ricorderebbe dov’è parcheggiata la macchina?
      da: Hvem ville kunne huske, hvor bilen holder?
    do: [vote, gain: {tickets: 5}]
  - icon: 🎩
    text:
      en: Who should be ringmaster?
      it: Chi dovrebbe dirigere il circo?
      da: Hvem burde være sprechstallmeister?
    do: [vote, gain: {tickets: 5}]
  - icon: 👻
    text:
      en: Who would scream first on the ghost train?
      it: Chi urlerebbe per primo sul treno fantasma?
      da: Hvem ville skrige først i spøgelsestoget?
    do: [vote, lose: {tickets: 3}]
  - icon: 🍩
    text:
      en: Who would spend it all at the first food stall?
      it: Chi spenderebbe tutto al primo chiosco?
      da: Hvem ville bruge det hele i den første madbod?
    do: [vote, lose: {tickets: 3}]
  - icon: 🚗
    text:
      en: Who would be thrown off the dodgems?
      it: Chi si farebbe cacciare dall’autoscontro?
      da: Hvem ville blive smidt ud af radiobilerne?
    do: [vote, lose: {tickets: 3}]
  - icon: 😎
    text:
      en: Who is looking a little too pleased with their game?
      it: Chi ha l’aria un po’ troppo soddisfatta?
      da: Hvem ser lidt for tilfreds ud med sit spil?
    do: [vote, lose: {tickets: 3}]
  - icon: 🎯
    text:
      en: Who would say “just one more go” eleven times?
      it: Chi direbbe undici volte “solo un altro tiro”?
      da: Hvem ville sige “bare én gang til” elleve gange?
    do: [vote, lose: {tickets: 3}]
  - icon: 🪞
    text:
      en: Who would get lost in the hall of mirrors?
      it: Chi si perderebbe nel labirinto degli specchi?
      da: Hvem ville fare vild i spejlkabinettet?
    do: [vote, move: -3]
  - icon: 🍦
    text:
      en: Who is always the one that everybody waits for?
      it: Chi è che si fa sempre aspettare?
      da: Hvem er det altid, alle venter på?
    do: [vote, move: -3]
  - icon: 💥
    text:
      en: Who would volunteer for the cannon?
      it: Chi si offrirebbe per il cannone?
      da: Hvem ville melde sig frivilligt til kanonen?
    do: [vote, move: +5]
  - icon: 🎢
    text:
      en: Who would sit at the front of the roller coaster?
      it: Chi si siederebbe in prima fila sull’ottovolante?
      da: Hvem ville sætte sig forrest i rutsjebanen?
    do: [vote, move: +5]
  - icon: 🏃
    text:
      en: Who would be first in every queue?
      it: Chi arriverebbe per primo a ogni fila?
      da: Hvem ville stå først i alle køer?
    do: [vote, move: +5]
