amount: "{count} {icon}"
held: "{icon}{count}"
several: "{count} of you"
more: +{count} {icon}
less: −{count} {icon}
changed: "{names}: {what}."
passing: "On passing: {what}"
buy: Buy
no: No, thanks
for_sale: For sale!
costs: For {price}
offer: "{what} for {price}"
will_you: "{couple}, will you buy? {offer}"
too_dear: "Too dear for {couple}: it costs {price}."
nothing_to_take: Nobody has anything for {couple} to take.
take:
  choice: Take {what} from anybody
  leader: Take {what} from your best rival
  everybody: Take {what} from each of the others
  whom: "{couple}, take {what} from whom?"
if:
  has: With {what}
  leader: In the lead
  last: In last place
  then: "{condition}: {what}"
  otherwise: "{first} · Otherwise: {what}"
for:
  everybody: "Everybody: {what}"
  others: "Everybody else: {what}"
  leader: "Whoever leads: {what}"
  last: "Whoever is last: {what}"
win: You win!
shared_win: "{names} share the win!"
prize_moved: "{icon} has moved on!"
round: Round {number} of {count}
contest:
  for_all: A contest for everybody
  won:
    one: "{title}: {names} wins!"
    other: "{title}: {names} win!"
  nobody: "{title}: nobody wins."
length:
  title: Length
  value: About {minutes} minutes
  help: With these players, that is {count} rounds.
how:
  most: Whoever has the most {icon} at the end wins.
  ahead: Whoever has collected the most at the end wins.
  meter: "The first to fill this up wins: {meter}."
  win: One of the squares or cards says what it takes to win.
  bring: To win, bring {what} to “{square}”.
  limit:
    one: There is 1 round.
    other: There are {count} rounds.
  timed: The top of the screen counts the rounds.
  counters: What to collect
  counters_text: What each player has is beside their name.
  forks: Forks
  forks_text: Where the road forks, you choose your way. The arrows show where each one leads.
  prize_text: This happens when you reach its square, even if you are only passing.
  rounds: After each round
