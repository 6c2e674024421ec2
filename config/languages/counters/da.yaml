amount: "{count} {icon}"
held: "{icon}{count}"
several: "{count} af jer"
more: +{count} {icon}
less: −{count} {icon}
changed: "{names}: {what}."
passing: "Når du passerer: {what}"
buy: Køb
no: Nej tak
for_sale: Til salg!
costs: For {price}
offer: "{what} for {price}"
will_you: "{couple}, skal der købes? {offer}"
too_dear: "For dyrt for {couple}: det koster {price}."
nothing_to_take: Der er intet at tage for {couple}.
take:
  choice: Tag {what} fra hvem du vil
  leader: Tag {what} fra din stærkeste rival
  everybody: Tag {what} fra hver af de andre
  whom: "{couple}, tag {what} fra hvem?"
if:
  has: Med {what}
  leader: I front
  last: På sidstepladsen
  then: "{condition}: {what}"
  otherwise: "{first} · Ellers: {what}"
for:
  everybody: "Alle: {what}"
  others: "Alle andre: {what}"
  leader: "Den førende: {what}"
  last: "Den sidste: {what}"
win: Sejr!
shared_win: "{names} deler sejren!"
prize_moved: "{icon} er flyttet!"
round: Runde {number} af {count}
contest:
  for_all: En dyst for alle
  won:
    one: "{title}: {names} vinder!"
    other: "{title}: {names} vinder!"
  nobody: "{title}: ingen vinder."
length:
  title: Længde
  value: Cirka {minutes} minutter
  help: Med disse spillere er det {count} runder.
how:
  most: Den med flest {icon} til sidst vinder.
  ahead: Den, der har samlet mest til sidst, vinder.
  meter: "Den første, der fylder denne, vinder: {meter}."
  win: Et af felterne eller kortene siger, hvad der skal til for at vinde.
  bring: Bring {what} til “{square}” for at vinde.
  limit:
    one: Der spilles 1 runde.
    other: Der spilles {count} runder.
  timed: Øverst på skærmen tælles runderne.
  counters: Det skal du samle
  counters_text: Ved hvert navn står det, der er samlet.
  forks: Skilleveje
  forks_text: Hvor vejen deler sig, vælger du selv. Pilene viser, hvor hver vej fører hen.
  prize_text: Det sker, når du når frem til feltet, også selv om du kun går forbi.
  rounds: Efter hver runde
