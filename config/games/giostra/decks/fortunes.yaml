# What the fortune teller sees. More of it is good than bad, and some of it favours whoever is behind.
format: 1
cards:
  - icon: 🦆
    text:
      en: You hook the duck with the lucky number.
      it: Peschi la paperella con il numero fortunato.
      da: Du fisker anden med lykketallet.
    do: [gain: {tickets: 4}]
  - icon: 🔨
    text:
      en: One swing of the hammer, and the bell rings!
      it: Un colpo di martello e suona la campana!
      da: Ét slag med hammeren, og klokken ringer!
    do: [gain: {tickets: 5}]
  - icon: 🧥
    text:
      en: Last year’s tickets are still in your coat.
      it: Nel cappotto ci sono ancora i biglietti dell’anno scorso.
      da: Sidste års billetter ligger stadig i din frakke.
    do: [gain: {tickets: 3}]
  - icon: 🥥
    text:
      en: Three balls, three coconuts. The stallholder weeps.
      it: Tre palle, tre noci di cocco. Il giostraio piange.
      da: Tre bolde, tre kokosnødder. Manden i boden græder.
    do: [gain: {tickets: 8}]
  - icon: 🎢
    text:
      en: Upside down on the roller coaster, with your pockets open.
      it: A testa in giù sull’ottovolante, con le tasche aperte.
      da: På hovedet i rutsjebanen med åbne lommer.
    do: [lose: {tickets: 3}]
  - icon: 🐐
    text:
      en: The goat looked so friendly. It was after your tickets.
      it: La capretta sembrava affettuosa. Puntava ai biglietti.
      da: Geden så så venlig ud. Den var ude efter dine billetter.
    do: [lose: {tickets: 2}]
  - icon: 🍭
    text:
      en: "You are feeling generous: candyfloss all round!"
      it: "Oggi offri tu: zucchero filato per tutti!"
      da: "Du er i det gavmilde hjørne: candyfloss til alle!"
    do: [for: others, gain: {tickets: 2}]
  - icon: 🎊
    text:
      en: The ticket machine has gone mad. Catch!
      it: La macchina dei biglietti è impazzita. Al volo!
      da: Billetmaskinen er gået amok. Grib!
    do: [for: everybody, gain: {tickets: 3}]
  - icon: 🌧️
    text:
      en: A cloudburst! Umbrellas are suddenly dear.
      it: Un acquazzone! Gli ombrelli rincarano all’istante.
      da: Skybrud! Pludselig er paraplyer dyre.
    do: [for: everybody, lose: {tickets: 2}]
  - icon: 🚚
    text:
      en: The rosette stall has parked in front of a fire exit, and must move.
      it: Il banco delle coccarde blocca un’uscita di sicurezza e deve spostarsi.
      da: Rosetboden holder foran en nødudgang og må flytte.
    do: [move_prize]
  - icon: 🎈
    text:
      en: Somebody has tied too many balloons to the rosette stall. Off it floats!
      it: "Troppi palloncini legati al banco delle coccarde: prende il volo!"
      da: Nogen har bundet for mange balloner til rosetboden. Der flyver den!
    do: [move_prize]
  - icon: 🕵️
    text:
      en: Psst! A stranger behind the tent has a rosette for sale.
      it: Psst! Dietro il tendone un tipo vende una coccarda.
      da: Psst! En fremmed bag teltet har en roset til salg.
    do: [buy: {price: {tickets: 12}}, gain: rosettes]
  - icon: 🧸
    text:
      en: The giant teddy is for sale, and look what is pinned to it.
      it: L’orso gigante è in vendita, e guarda che cosa ha sul petto.
      da: Kæmpebamsen er til salg, og se lige, hvad den har på brystet.
    do: [buy: {price: {tickets: 15}}, gain: rosettes]
  - icon: 🚕
    text:
      en: A dodgem stops beside you. Need a lift?
      it: Un autoscontro accosta. Serve un passaggio?
      da: En radiobil standser ved siden af dig. Skal du have et lift?
    do: [buy: {price: {tickets: 2}}, throw_again]
  - icon: 🍀
    text:
      en: The crystal ball has a soft spot for stragglers.
      it: La sfera di cristallo ha un debole per chi resta indietro.
      da: Krystalkuglen har et blødt punkt for dem, der halter bagefter.
    do: [for: last, gain: {tickets: 6}]
  - icon: 📸
    text:
      en: Fame has its price, and so do the souvenir photos.
      it: La fama ha un prezzo, e anche le foto ricordo.
      da: Berømmelse koster, og det gør souvenirbillederne også.
    do: [for: leader, lose: {tickets: 5}]
  - icon: 🌟
    text:
      en: I see a great comeback… for whoever needs one.
      it: Vedo una grande rimonta… per chi ne ha bisogno.
      da: Jeg ser et stort comeback … til den, der har brug for det.
    do: [if: {place: last, then: [gain: rosettes], else: [gain: {tickets: 2}]}]
  - icon: ⚖️
    text:
      en: The Amazing Guesser weighs your pockets.
      it: Il Grande Indovino ti pesa le tasche.
      da: Den Store Gætter vejer dine lommer.
    do: [if: {has: {tickets: 12}, then: [lose: {tickets: 4}], else: [gain: {tickets: 5}]}]
  - icon: 🎩
    text:
      en: The magician finds these behind your ear. They were not yours.
      it: Il mago te li trova dietro l’orecchio. Non erano tuoi.
      da: Tryllekunstneren finder dem bag dit øre. De var ikke dine.
    do: [take: {what: {tickets: 5}, from: leader}]
  - icon: 🪗
    text:
      en: You put down your hat for a moment, and people drop tickets in it.
      it: Posi il cappello un attimo e la gente ci butta i biglietti.
      da: Du lægger hatten et øjeblik, og folk smider billetter i den.
    do: [take: {what: {tickets: 1}, from: everybody}]
  - icon: 🛝
    text:
      en: Down the helter-skelter, and you just keep sliding.
      it: Giù dallo scivolo, e non ti fermi più.
      da: Ned ad rutsjetårnet, og du glider bare videre.
    do: [move: +4]
  - icon: 🎠
    text:
      en: Your wooden horse has had enough of going in circles.
      it: Il tuo cavallo di legno è stufo di girare in tondo.
      da: Din træhest er træt af at køre i ring.
    do: [move: +8]
  - icon: 🪞
    text:
      en: The way out of the hall of mirrors was a mirror.
      it: L’uscita del labirinto degli specchi era uno specchio.
      da: Udgangen fra spejlkabinettet var et spejl.
    do: [move: -3]
  - icon: 🎭
    text:
      en: "The magician’s two cabinets: in here, and out over there."
      it: "I due armadi del mago: entri qui ed esci là."
      da: "Tryllekunstnerens to skabe: ind her, og ud derovre."
    do: [trade: choice]
  - icon: 🎲
    text:
      en: I see dice in your near future.
      it: Vedo dei dadi nel tuo immediato futuro.
      da: Jeg ser terninger i din nærmeste fremtid.
    do: [throw_again]
  - icon: 🎡
    text:
      en: "{player}, you are stuck at the top of the big wheel. Call for help."
      it: "{player}, la ruota panoramica si è fermata con te in cima. Chiama aiuto."
      da: "{player}, du sidder fast i toppen af pariserhjulet. Råb om hjælp."
    do: [perform, gain: {tickets: 3}]
  - icon: 🏋️
    text:
      en: The strongman is ill. {player}, lift something light as if it weighed a ton.
      it: Il forzuto è malato. {player}, solleva una cosa leggera come se pesasse un quintale.
      da: Den stærke mand er syg. {player}, løft noget let, som om det vejede et ton.
    do: [perform, gain: {tickets: 3}]
  - icon: 🔮
    text:
      en: The fortune teller needs a break. {player}, read the future of {other}.
      it: La cartomante va in pausa. {player}, leggi tu il futuro a {other}.
      da: Spåkonen skal have en pause. {player}, spå om fremtiden for {other}.
    do: [perform, gain: {tickets: 3}]
  - icon: 🎤
    text:
      en: "{player}, announce {other} as the star of tonight’s circus."
      it: "{player}, presenta {other} come la stella del circo di stasera."
      da: "{player}, præsentér {other} som aftenens store cirkusstjerne."
    do: [perform, gain: {tickets: 3}]
  - icon: 🦁
    text:
      en: The lion has lost its voice. {player}, roar for it.
      it: Il leone ha perso la voce. {player}, ruggisci al posto suo.
      da: Løven har mistet stemmen. {player}, brøl for den.
    do: [perform, gain: {tickets: 3}]
