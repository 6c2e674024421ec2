write: "Write to {chosen}, starting from: {start}"
write_to: Write to {chosen}
unsigned: Go on from this line. Do not sign it!
use_cards: Use cards instead
writing: "{first} and {second} are writing to {chosen}"
being_written: Two letters are being written
own: Two letters, in their own words
from_the_deck: Two letters from the deck
read: Read both aloud to {chosen}
read_these: "{heading}: {first} {second}"
signed: "{symbol} {letter}"
have_read: I have read them
listen: Listen! {reader} has the letters
reads: "{reader} reads aloud"
show: Show the letters
start:
  1: "{chosen}, for you I would gladly"
  2: "{chosen}, when you walk into a room,"
  3: Choose me, {chosen}, and every Sunday
  4: "{chosen}, your smile is better than"
  5: "{chosen}, I have nothing to offer but"
  6: Run away with me, {chosen}, and we’ll
  7: "{chosen}, without you I am like"
  8: "{chosen}, I solemnly promise never to"
  9: If you were a dessert, {chosen}, you’d be
  10: "{chosen}, I knew you were the one when"
  11: In fifty years, {chosen}, you and I will
  12: "{chosen}, I would share my last"
