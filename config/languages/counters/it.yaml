amount: "{count} {icon}"
held: "{icon}{count}"
several: In {count}
more: +{count} {icon}
less: −{count} {icon}
changed: "{names}: {what}."
passing: "Al passaggio: {what}"
buy: Compra
no: No, grazie
for_sale: In vendita!
costs: Per {price}
offer: "{what} per {price}"
will_you: "{couple}, si compra? {offer}"
too_dear: "Troppo caro per {couple}: costa {price}."
nothing_to_take: Niente da prendere per {couple}.
take:
  choice: Prendi {what} a chi vuoi
  leader: Prendi {what} all’avversario più forte
  everybody: Prendi {what} a ogni avversario
  whom: "{couple}, a chi prendi {what}?"
if:
  has: Con {what}
  leader: In testa
  last: In coda
  then: "{condition}: {what}"
  otherwise: "{first} · Altrimenti: {what}"
for:
  everybody: "Tutti: {what}"
  others: "Tutti gli altri: {what}"
  leader: "Chi è in testa: {what}"
  last: "Chi è in coda: {what}"
win: Vittoria!
shared_win: Vincono a pari merito {names}!
prize_moved: "{icon} cambia posto!"
round: Giro {number} di {count}
contest:
  for_all: Una sfida per tutti
  won:
    one: "{title}: vince {names}!"
    other: "{title}: vincono {names}!"
  nobody: "{title}: non vince nessuno."
length:
  title: Durata
  value: Circa {minutes} minuti
  help: Con questi giocatori sono {count} giri.
how:
  most: Alla fine vince chi ha più {icon}.
  ahead: Alla fine vince chi ha raccolto di più.
  meter: "Vince chi riempie per primo: {meter}."
  win: Una casella o una carta dice che cosa serve per vincere.
  bring: Per vincere, porta {what} a «{square}».
  limit:
    one: Si gioca 1 giro.
    other: Si giocano {count} giri.
  timed: In alto si vede quanti giri mancano.
  counters: Che cosa si raccoglie
  counters_text: Accanto a ogni nome si vede che cosa ha raccolto.
  forks: I bivi
  forks_text: Al bivio scegli tu la strada. Le frecce mostrano dove porta ciascuna.
  prize_text: Succede quando arrivi sulla sua casella, anche solo di passaggio.
  rounds: Dopo ogni giro
