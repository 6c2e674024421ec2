# The console's words in English. Another language has the same {placeholders}, and a key that it lacks is said in English.
# A string with a {count} may have CLDR's plural forms: `other`, and any of `zero`, `one`, `two`, `few` and `many`.

language:
  name: English

# What stands between the items of a list. “A, B and C” comes from CLDR.
list:
  couple: " & "
  comma: ", "
  also: " · "
  then: " "
  or: " / "

common:
  done: Done
  yes: Yes
  no: No

key:
  enter: Enter
  backspace: Backspace
  escape: Esc
  tab: Tab
  shift: Shift
  hold: Hold {button}
  space: Space
  control: Ctrl
  alt: Alt

hint:
  choose: Choose
  select: OK
  back: Back
  menu: Menu
  help: Help
  hurry: Hold to hurry

title:
  tagline: Party board games for your TV
  play: Play
  quit: Quit
  continue: Continue
  party: Party!
  saved: Saved games
  one_game: One game
  new: New party

confirm:
  quit:
    question: Close Tabellone?
    no: No, stay
    yes: Yes, quit
  abandon:
    question: Leave this game?
    no: No, keep playing
    yes: Throw it away
    keep: Keep it for later
  forget_seen:
    question: Forget which cards have been seen?
    no: No, keep them waiting
    yes: Yes, forget them
    note: From the next game, any card can come up first. No card is deleted.
  restart:
    question: Start again from the beginning?
    no: No, keep playing
    yes: Yes, throw this game away
  undo:
    question: A secret has been seen
    note: Undo cannot make anyone forget a card or an answer.
    no: Leave it as it is
    yes: Undo anyway
  new_game:
    question: Start a new game?
    no: No, we are still playing
    yes: Yes, clear this one away
  clear:
    question: Clear the visitors’ game?
    no: No, leave it
    yes: Yes, clear it
  reset:
    question: Set the counts to zero?
    no: No, keep them
    yes: Yes, start from zero
  clear_scores:
    question: Clear today’s best scores?
    no: No, keep them
    yes: Yes, clear them
  leave_circus:
    question: Leave this game?
    no: No, keep playing
    yes: Yes, leave it
  remove_guest:
    question: Remove {name}?
    no: No, leave it as it is
    yes: Yes, remove
  finale:
    question: End the evening?
    note: The finale gives the awards and takes a picture. Then the party is over.
    no: No, one more game
    yes: Yes, on to the finale
  leave_contest:
    question: Give up the contest?
    no: No, start it again
    yes: Yes, give it up
  leave_party:
    question: Leave the party?
    note: A party that is thrown away takes its stars, limits and new names with it.
    no: No, stay
    yes: Throw it away
  forget_person:
    question: Forget {name}?
    note: Their name, stars and limits are deleted.
    no: No, leave it as it is
    yes: Yes, forget
  phones_off:
    question: Turn phones off?
    note: Every guest loses their seat, and has to join again.
    no: No, leave them on
    yes: Yes, turn them off
  address:
    question: Move to another address?
    note: Every guest has to scan the code again.
    no: No, stay here
    yes: Yes, move

settings:
  title: Settings
  language: Language
  speed: Speed
  music: Music
  effects: Sound effects
  volume: "Volume: {level} of {full}"
  screen: Screen
  windowed: Show in
  full_screen: Full screen
  language_help: The language of the menus, the cards and the questions.
  speed_help: How fast pieces and bots move. Cards still wait to be read.
  larger_text: Larger text
  larger_text_help: Easier to read from the back of the room.
  reduced_motion: Reduced motion
  reduced_motion_help: Pieces glide. Nothing bounces, spins or sparkles.
  forget_seen: Forget the seen cards
  forget_seen_help: Cards that you have seen wait until the others have had their turn.
  seen_cards:
    one: "{count} card"
    other: "{count} cards"
  screen_help: Full screen, which display, resolution and the picture’s edges.
  windowed_help: F11 changes this at any time.
  in_a_window: A window
  display: Display
  display_help: With a TV plugged in, choose it here.
  display_value: "{number}: {width} × {height}"
  resolution: Resolution
  resolution_help: 720p is easiest on a small computer. 2160p is sharpest on a 4K TV.
  automatic: Automatic
  apply: Press OK to use this.

speed:
  relaxed: Relaxed
  normal: Normal
  fast: Fast
  instant: Instant

shelf:
  couples: "{min} to {max} couples"
  minutes: "{min} to {max} minutes"
  teams: 1 to 4 players, with bots
  about: About {minutes} minutes
  browse: Other games
  home_made: A home-made race. Throw, move, and see what the squares have in store.
  broken:
    one: This game has a problem in its files, and cannot be played yet.
    other: This game has {count} problems in its files, and cannot be played yet.
  needs_mending: Needs mending
  see_problems: What is wrong?

lobby:
  title: "{game}: who is playing?"
  tip: Choose a couple to enter your names, or keep the nicknames and start.
  start: Start
  add: Add a couple
  add_bots: Add bots
  summary: "{couples} couples · {squares} squares · about {minutes} minutes"
  level: "Cards: {level}"
  teams: "{sun} against {moon} · about {minutes} minutes"
  claim: Claim a seat

couple:
  title: Couple {number}
  holder_help: Enter a name. ⭐ keeps the piece all game.
  partner_help: Enter a name. 💙 may change couples along the way.
  piece: Piece
  played_by: Played by
  people: People
  bots: Bots
  bots_help: Bots play by themselves, and swap only with other bots.
  add_third: Add a third person
  remove_third: Remove the third person
  third_help: For an odd number of guests. The two 💙 take cards in turn.
  remove: Remove this couple
  holder: Holds the piece
  partner: Partner
  seat: Seat
  seat_value: Number {number}
  seat_help: Play goes round in this order, clockwise.

name:
  title: What is your name?
  case: Aa
  space: Space
  delete: Delete

how:
  title: How to play
  next: Next
  close: Close
  turn_page: Turn the page
  begin: Let’s go!
  more: More rules
  too_late: Too late!
  fill: Fill it up!
  race: The race
  throw:
    one: Take turns to throw the die, and move that many squares.
    other: Take turns to throw {count} dice, and move that many squares.
  aim:
    first: The first to the finish wins.
    podium: The first to arrive take the podium.
    team: You all win or lose together.
    meter: "So does the first to fill this up: {meter}."
  squares: The squares
  chain: A square acts when you land on it, also when another square has sent you there.
  no_chain: A square acts when the dice bring you to it, but not when a card or another square does.
  cards: The cards
  reading: Read each card aloud, and do what it asks. Anyone can pass on a task, at no cost.
  questions: Each card asks a question. Under it you see what the answer can win or lose you.
  meeting: When pieces meet
  meetings:
    swap: From the second round, stop where another couple stands and the two 💙 change couples.
    retreat: If your move ends on a square that is taken, you go back to where you began the turn.
    bump: Land on another piece, and it goes back to the start.
    trade: Land on another piece, and it goes to where you came from.
  finish: The finish
  finishes:
    bounce: You need the exact throw. Too many pips, and you count the rest backwards.
    stay: You need the exact throw. Too many pips, and you stay where you are.
  draw: Draw a card.
  quiz: Answer a question.
  agree: Answer the same as a friend.
  declare: ⭐ may try to win a new partner.

options:
  title: Options
  board:
    title: Board
    auto: "Automatic: {board}"
  level:
    title: Cards
    friendly: Friendly
    friendly_help: Blown kisses, a hand, a cheek. Right for any company.
    romantic: Romantic
    romantic_help: Adds slow dances, long looks and tender kisses.
    daring: Daring
    daring_help: Adds bold flirting and real kisses. Never explicit, and anyone can pass.
  swaps:
    title: Swaps on meeting
    on: Always
    on_help: Couples that meet on a square swap partners.
    once: Once a round
    once_help: At most one swap a round comes from meeting.
    off: Never
    off_help: Couples share squares without swapping.
  last-declaration:
    title: Last declaration
    off: No
    off_help: Reach the podium with whoever you like.
    on: Yes
    on_help: Reach the podium with your first partner, and you must make one more declaration.
  difficulty:
    title: Difficulty
    normal: Normal
    normal_help: Friends who agree six times in ten win about half their games.
    easy: Easy
    easy_help: A shorter barometer, for new friends.
    hard: Hard
    hard_help: A taller barometer, for old friends.
  open-questions:
    title: Open questions
    aloud: Aloud
    aloud_help: A question with no options is answered aloud, on a count of three.
    paper: On paper
    paper_help: Answers are written on paper or a phone, and shown together.
    off: Leave out
    off_help: Only questions with options are asked.
  own-letters:
    title: Write your own letters
    off: No
    off_help: Declarations come from the deck.
    on: Yes
    on_help: Two rivals with phones get 45 seconds to write. Their words are shown as they come, and you can take them down.
  read-aloud:
    title: Letters read aloud
    off: No
    off_help: Both letters are shown on the TV.
    on: Yes
    on_help: The letters go first to another player’s phone, to be read aloud. Not even the reader knows whose is whose.
  play-along:
    title: Playing along
    auto: Automatic
    auto_help: With two devices or more, whoever has a phone or a pad of their own cheers and guesses between turns.
    on: Yes
    on_help: Whoever has a phone or a pad of their own cheers and guesses. It never changes the game.
    off: No
    off_help: Only those whose turn it is are asked anything.
  either-friend:
    title: Free choice for three
    off: No
    off_help: With three players, you always answer with the one on your left.
    on: Yes
    on_help: With three players, you may choose either friend.
  length:
    title: Length
    full: Full
    full_help: All four pieces start at home.
    short: Short
    short_help: Everybody starts with two pieces in the goal, and one already out.
    page_title: A short game
    page: Everybody starts with two pieces in the goal lane, one on the start square and one at home. So each of you has only two to bring round.
  spare-partner:
    title: Spare your partner
    off: No
    off_help: Landing on your partner’s lone piece sends it home.
    on: Yes
    on_help: Partners’ pieces share a square unharmed.
    page_title: Sent home
    page: Land on an opponent’s lone piece, and it goes home. Partners share a square unharmed. Two of a colour are safe, and an opponent who lands on them goes home instead.
  bounce:
    title: Bounce in the lane
    off: No
    off_help: A card that is too high for the lane cannot move that piece.
    on: Yes
    on_help: Spare steps are walked backwards, as in the boxed game.
    page_title: The goal lane
    page: A piece that runs out of room in your lane walks its spare steps backwards, but never past your others there. Once all four are in, your cards move your partner’s pieces.
  exact-goal:
    title: Exact goal
    off: No
    off_help: A piece may stop early in its lane, and go deeper later.
    on: Yes
    on_help: A piece must land on the deepest free square, and stays there.
    page_title: The goal lane
    page: A piece enters your lane only by landing exactly on the deepest free square, and never moves again. Once all four are in, your cards move your partner’s pieces.
  gave_way: “{name}” cannot go with it, and is now off.
  hands:
    title: Hands
    hidden: Hidden
    hidden_help: Peek at your hand while the others look away.
    open: Open
    open_help: Everyone sees every person’s cards. Quicker, and good for learning.
  bots:
    title: Bots
    normal: Normal
    normal_help: They take the move that looks best.
    random: Random
    random_help: They play any move at all.
    strong: Strong
    strong_help: They plan their hand, watch for danger and look after their partner.

play:
  mashing: Easy! Let go a moment, then press once.
  turn: Your turn, {couple}
  choose: Your choice, {names}
  decide: Both couples decide
  over: The race is over
  round: Round {number}
  last_round: Last round!
  needs: Exactly {count} to finish
  square: Square {square}
  continue: Go on
  bots: 🤖 {couple} are playing
  couple: "{couple}"
  starting: Who starts?
  draw: "Nobody can move: a draw!"
  to_go: "{count} to finish"

prompt:
  throw: "{couple}, throw the die."
  throw_dice: "{couple}, throw the dice."
  trade: "{couple}, trade places with whom?"
  trade_note: Only the pieces move. Partners stay as they are.
  swap: Will {first} and {second} change couples?
  declare: "{holder}, whose heart will you try for?"
  last_declaration: "{holder}, one last declaration! To whom?"
  declare_note: If your unsigned letter is the favourite, the partners swap.
  now_with: with {holder}
  pick: "{chosen}, which letter wins your heart?"
  starter: Who is the youngest?
  starter_note: Sit round the table like this. The youngest starts, and play goes clockwise.
  friend: "{player}, who will guess your answer?"
  friend_note: Choose the friend who knows you best.
  question: "{reader}, pick a question and read it out"
  only_question: "{reader}, read the question out"
  question_note: "{player} and {friend} will answer it."
  judge: "{friend}, were the answers the same?"
  give: "{name}, give {partner} a card"
  play: "{name}, play a card"
  verdict: Did {couple} get it right?
  go_on: Is everything in its place?
  take_third: May {name} join you as a third?
  give_up_third: May your third pair up with {name}?
  way: "{couple}, where will you go?"

option:
  throw: Throw
  done: Done!
  exchange: New card
  pass: Pass
  swap: Swap!
  stay: Stay as we are
  trade: "{couple}, on square {square}"
  name: "{name}"
  card: "{card}"
  agree: The same!
  differ: Not the same
  dice: Throw for it
  show_answer: Show the answer
  not_typed: I’ll say it myself
  right: Right!
  wrong: Not quite
  welcome: Yes, gladly

card:
  kiss: 💋 {giver} kisses {receiver}
  start_clock: Start timer
  time_up: Time!

reveal:
  note: One is from {first} and one from {second}. Nobody knows which.
  suspense: "{chosen} has picked the letter from…"

effect:
  forward:
    one: Forward 1 square
    other: Forward {count} squares
  back:
    one: Back 1 square
    other: Back {count} squares
  skip:
    one: Miss a turn
    other: Miss {count} turns
  throw_again: Throw again!
  trade:
    leader: Trade places with the leaders
    last: Trade places with the last couple
    ahead: Trade places with the couple ahead
    behind: Trade places with the couple behind
    choice: Trade places with any couple
  meter_up: "{meter} +{count}"
  meter_down: "{meter} −{count}"
  jump: Go to square {square}
  jump_to_start: Back to the start
  repeat_throw: As far again
  hold: Stuck until another lands here
  hold_for:
    one: Stuck for 1 turn at most
    other: Stuck for {count} turns at most

shout:
  skipped: "{couple} miss a turn"
  bounced: Too far! Count back
  no_trade: Nobody to trade with
  met: Fancy meeting you here!
  no_post: No post today. Enjoy the moonlight!
  swaps: "Swaps: {rule}"
  overshot: Too far! Stay where you are
  taken: Taken! Back you go
  bumped: Out of the way!
  still_held: "{couple}: still stuck"
  freed: Free at last, {couple}!
  cut_short: Dizzy! That’s enough for one throw

place:
  1: First place
  2: Second place
  3: Third place

news:
  welcome: Follow the arrows to the podium. Throw to set off!
  thrown: "{couple} threw {pips}."
  moved: "{couple} went {count} forward, to square {square}."
  went_back: "{couple} went {count} back, to square {square}."
  bounced: "{couple} bounced back to square {square}."
  drew: "{couple} drew a card."
  performed: Applause for {couple}!
  passed: On with the race.
  will_skip: "{couple} will miss their next turn."
  skipped: "{couple} missed a turn."
  again: "{couple} get another throw."
  traded: "{couple} traded places with {other}."
  no_trade: "{couple} had nobody to trade places with."
  met: "{couple} ran into {other}."
  swapped: "{first} and {second} changed couples!"
  declared: "{holder} is out to win {chosen} over!"
  won_over: "{author} has won {chosen} over!"
  faithful: "{chosen} picked {author} all over again!"
  placed: "{place} for {couple}!"
  last_round: This is the last round. Free places then go by position.
  race_on: The race goes on to the podium.
  joined: Say hello to {names}!
  left: Goodbye, {names}!
  back: "{name} is back!"
  took_over: "{name} takes over from {was}."
  together: "Now together: {couple}"
  regrouped: There are {count} new couples.
  starter: "{name} starts."
  highest: The highest throw starts
  reads: "{reader} draws a card about {player}"
  friend: "{friend} will guess what {player} answers"
  agreed: "{friend} and {player} answered alike!"
  differed: "{friend} and {player} answered differently."
  welcome_team: "{meter}: fill it before any piece reaches the finish."
  jumped: "{couple} went to square {square}."
  displaced: "A meeting with {other}: off to square {square}."
  overshot: "{couple} threw too much, and stayed put."
  held: "{couple} got stuck."
  freed: "{other} set {couple} free!"
  asked: A question for {couple}.
  right: "{couple} got it right!"
  wrong: "{couple} got it wrong."
  scored: "{meter}: {value} for {couple}."
  no_room: "{name} watches from the sofa this time."
  too_late: Time ran out for {couple}.

pause:
  title: Paused
  resume: Back to the game
  last_round: Last round
  last_round_help: Round {number} becomes the last. Free places on the podium then go by position.
  abandon: Leave this game
  restart: Start again
  undo: Undo
  undo_help: "Takes back: {what}"
  undo_this: Takes back the move under way.

comfort:
  title: Comfort
  help: Each of you can set your own limits, in secret. The game follows them without a word.
  pick: Whose limits?
  stay: Stay together
  no_kisses: Skip kisses
  swap: Swaps are fine
  kisses: Kisses are fine
  levels:
    friendly: Friendly only
    romantic: Romantic at most
    daring: Any of them
  ask:
    stay_together: Would you change couples?
    skip_kisses: What about kisses?
    level: Which cards suit you?
    sign: "Last, press a secret sign: any four directions"
    thanks: Thank you!
  note:
    stay_together: Hide your hands, and press the direction of your answer. The screen never shows it.
    skip_kisses: With no kisses, a kiss square gives your couple another kind of card.
    level: Your cards are never bolder than those chosen for the game.
    sign: Only the same sign can lift these limits again, so nobody else can.
    thanks: Your answers hold all evening, and nobody can see them.
  milder: Milder cards

join:
  title: Someone has arrived
  help: Latecomers start level with the last piece.
  who: Arriving
  couple: A couple
  one: One guest
  one_help: One guest pairs up with the third of a trio, or else makes a trio of the last couple.
  confirm: Join the race
  back: "{name} is back"
  back_help: Whoever comes back takes their piece over from the bot.

leave:
  title: Someone is leaving
  pick: Who is leaving?
  help: Mark everyone who goes. Those left behind are paired up.
  team_help: Mark everyone who goes. The goal is adjusted to the smaller team.
  stand_in:
    one: A bot will play for {name}.
    other: Bots will play for these {count}.
  confirm:
    one: Say goodbye to 1 guest
    other: Say goodbye to {count} guests
  ends_game: Too few couples would be left, so this ends the game.

stars:
  title:
    one: The evening’s first stars
    other: Stars after {count} games
  first:
    one: "{names} is in the lead!"
    other: "{names} share the lead!"
  many: "{count} people share the lead!"
  everybody: Neck and neck!
  onward: Go on

finale:
  goes_to: And it goes to…
  most_stars: The evening’s crown
  first:
    one: "{names} wins the evening!"
    other: "{names} win the evening!"
  many: "{count} winners share the evening!"
  everybody: Everybody wins the evening!
  with_stars:
    one: With {count} star
    other: With {count} stars
  cheese: Everybody, say cheese!
  picture: Our evening, {date}
  saving: Saving the picture…
  saved: This picture is saved as {file} in
  not_saved: The picture could not be saved in the folder below. Take a photo of the screen!
  done: Good night

awards:
  figure: "{figure} {unit}"
  comeback:
    title: Comeback Rocket
    for: The biggest comeback
    unit: squares made up
    quip: Never in doubt. Well, hardly ever.
  oracle:
    title: The Oracle
    for: Most right guesses while playing along
    unit:
      one: right guess
      other: right guesses
    quip: Saw it all coming, from the sofa.
  ringmaster:
    title: Star of the Circus
    for: Most contests won
    unit:
      one: contest won
      other: contests won
    quip: One button, and nerves of steel.
  mind_reader:
    title: Mind Reader
    for: Most right guesses about friends
    unit: right guesses
    quip: Careful what you think in this company.
  bulldozer:
    title: Bowling Ball
    for: Most rival pieces sent home
    unit: pieces sent home
    quip: Nothing personal, of course.
  professor:
    title: Walking Library
    for: Most quiz answers right
    unit: right answers
    quip: We know whom to ring next time.
  crab:
    title: Scenic Route
    for: Most squares travelled backwards
    unit: squares backwards
    quip: Some squares are worth seeing twice.
  sixes:
    title: Golden Wrist
    for: Most sixes thrown
    unit: sixes
    quip: We have checked the dice. Twice.
  sleeper:
    title: Best Rested
    for: Most turns spent stuck on a square
    unit: turns stuck
    quip: Somebody had to keep that square warm.
  homebody:
    title: Home Sweet Home
    for: Sent home most often
    unit: trips home
    quip: And out again every time, with a smile.
  snail:
    title: Slow and Steady
    for: The lowest throws
    unit: a die, on average
    quip: What’s the hurry, in such good company?
  open_book:
    title: Open Book
    for: Guessed right by friends most often
    unit: answers guessed
    quip: Your friends know you, and still they came.
  brakes:
    title: No Brakes
    for: Overshot the finish most often
    unit: times too far
    quip: The finish was right there!
  ones:
    title: Baby Steps
    for: Most ones thrown
    unit: ones
    quip: Every journey begins with one. Or several.
  hot_hand:
    title: Hot Hand
    for: The highest throws
    unit: a die, on average
    quip: Let those dice cool down before you pack them.
  marathon:
    title: Marathon Legs
    for: Most steps walked in Partners
    unit: steps
    quip: Those pieces have earned a foot bath.

ceremony:
  title: And on the podium…
  winners: "{couple} win!"
  story: Who ended up with whom?
  came_with: Started with
  leaves_with: Ended with
  alone: nobody
  again: Play again
  shelf: Game shelf
  knew: Who knew whom best?
  pair: "{friend} knew {player}"
  score: "{agreed} of {asked}"
  no_questions: No answers matched this time.
  runners_up: "{couple} got {count} of 8 in."
  draw: It’s a draw!
  stuck: Nobody can get any further.
  rounds:
    one: In a single round
    other: After {count} rounds
  team_wins: "{team} win!"
  by_meter: "{meter}: the first to fill it"
  by_position: Furthest along at the end
  by_finish: The first to the finish
  all_in:
    one: All eight pieces are in, after a single deal.
    other: All eight pieces are in, after {count} deals.

piece:
  fox: Fox
  frog: Frog
  octopus: Octopus
  whale: Whale
  lemon: Lemon
  owl: Owl
  strawberry: Strawberry
  ghost: Ghost
  cactus: Cactus
  bear: Bear
  moka: Coffee pot
  bat: Bat
  fox-crown: King Fox
  frog-pirate: Pirate Frog
  octopus-wizard: Wizard Octopus
  whale-topper: Lord Whale
  lemon-cowboy: Sheriff Lemon
  owl-viking: Viking Owl
  strawberry-topper: Sir Strawberry
  ghost-pirate: Pirate Ghost
  cactus-cowboy: Sheriff Cactus
  bear-viking: Viking Bear
  moka-cowboy: Sheriff Coffee
  bat-crown: Queen Bat
  fox-pirate: Pirate Fox
  frog-crown: Prince Frog
  octopus-pirate: Pirate Octopus
  whale-crown: Queen Whale
  lemon-wizard: Wizard Lemon
  owl-wizard: Wizard Owl
  strawberry-crown: Queen Berry
  ghost-topper: Lady Ghost
  cactus-wizard: Wizard Cactus
  bear-cowboy: Sheriff Bear
  moka-viking: Viking Coffee
  bat-topper: Count Bat

nicknames:
  fox: Salt, Pepper
  frog: Pasta, Pesto
  octopus: Fish, Chips
  whale: Tea, Biscuit
  lemon: Sugar, Spice
  owl: Moon, Comet
  strawberry: Scone, Jam
  ghost: Trick, Treat
  cactus: Nacho, Salsa
  bear: Honey, Toast
  moka: Mocha, Muffin
  bat: Thunder, Flash
  third: Olive

bot_names:
  fox: Beep, Boop
  frog: Zig, Zag
  octopus: Ping, Pong
  whale: Bit, Byte
  lemon: Volt, Watt
  owl: Tick, Tock
  strawberry: Pixel, Voxel
  ghost: Ding, Dong
  cactus: Nut, Bolt
  bear: Flip, Flop
  moka: Click, Clack
  bat: Radar, Sonar

warning:
  settings_unsaved: Settings cannot be saved in their folder, so they last until you quit.
  settings_newer: The settings are from a newer Tabellone. They are left untouched, and not used.
  settings_damaged: The settings were damaged, and have been set aside as {file}.
  seen_unsaved: The list of seen cards cannot be saved, so changes to it last until you quit.
  seen_newer: The list of seen cards is from a newer Tabellone. It is left untouched, and not used.
  seen_damaged: The list of seen cards was damaged, and has been set aside as {file}.
  disk_full: "Not saved: the disk is full"
  unsaved: "Not saved: cannot write to disk"
  save_damaged: The latest save was damaged, so the game continues from the one before.

refused:
  over: The game is over.
  stale: That prompt is no longer open.
  answer: That is not one of the prompt’s options, or not that seat’s to choose.
  undo: There is nothing to undo.
  command: This game has no such command.
  join: Latecomers join as a couple, or one guest at a time.
  team: A team takes nobody new once it has begun. Newcomers play in the next game.
  full: "The race is full: there is room for {count} couples."
  not_racing: Only people who are still racing can leave.
  everyone: Nobody would be left. End the game from the menu instead.
  alone: "{name} would have nobody to race with."
  bots: The number of bots must be 0 or more.
  no_name: “{entry}” lacks a name. Write couples as Anna+Bo,Carla+Dan, and a trio as A+B+C.
  no_partner: “{name}” has no partner. Write couples as Anna+Bo,Carla+Dan, and a trio as A+B+C.
  crowd: “{entry}” is too many for one piece. A couple is A+B, and a trio A+B+C.
  trios: Only one trio (A+B+C) is allowed. Two trios make three couples.
  couples: This game takes {min} to {max} couples, bots included, not {count}.
  option: "There is no option “{name}”. Choose from: {allowed}."
  choice: "The option “{name}” cannot be “{value}”. Choose from: {allowed}."
  display: There is no display to draw on ({cause}). Start Tabellone from a desktop, or set SDL_VIDEODRIVER=dummy to run it unseen on purpose.
  players: This game takes {min} to {max} players, bots included, not {count}.
  exactly: This game takes exactly {max} players, bots included, not {count}.
  clash: "{first} cannot be combined with {second}. Choose one of them."
  one_name: "“{entry}” is not one name. This game has no couples: write Anna,Bo,Carla."
  position: A position is four groups of four places, as in H,H,H,S/H,H,H,H/H,H,H,H/H,H,H,H.
  place: There is no place “{name}”. Use H, S, 0 to 55, or G1 to G4.
  shared: Those pieces cannot all stand on {name}.
  case: A case is POSITION SEAT CARD, and then any options.
  word: "“{name}” is not one of: {allowed}."
  line: "line {number}: {reason}"
  flag: "{flag} is only for games like {game}."
  levels: "--levels takes two of {allowed}, as in strong,normal."
  nothing_saved: There is no unfinished game to continue.
  save_in_use: That game is being played in another Tabellone window.
  save_newer: That game was saved by a newer Tabellone, and is left untouched. Update Tabellone to continue it.
  save_damaged: Every save of that game is damaged. They have been set aside in {folder}
  save_content: That game’s copy of its board and cards cannot be used. {cause}
  logo: The logo {file} cannot be read ({cause}). Use a PNG, a JPEG or an SVG.
  pin: A PIN is 4 to 12 digits. Nothing was changed.
  pins_differ: The two did not match. Nothing was changed.
  unwritable: "Cannot write {file}: {cause}."
  kiosk_running: A kiosk is already running for this user. Stop that one first.
  no_quiz: --correct is only for games with a quiz.
  not_empty: "{folder} already has something in it, and was left as it is. Name a new or an empty folder."
  picture_name: "{file} must end in .png or .jpg."
  own_picture: "{file} is a picture that the board itself uses. Choose another name."

friend:
  left: The player on your left cannot be chosen.
  right: The player on your right cannot be chosen.

seating:
  left: On the left
  right: On the right
  opposite: Opposite
  you: Your turn
  reads: Reads the card
  barred: 🚫 {place}

blind:
  turn: "{name} answers. {other}, look away!"
  together: Answer in secret, both of you
  hint: Your answer
  wait: Look away
  thinking: Thinking…
  locked: The answer is in
  open: Open question
  aloud: Think of an answer. Both say it aloud on three.
  paper: Write your answers down. Show them on three.
  count: Count to three
  how: Press the direction of your answer.
  truth: "{name} answers"
  guess: "{name} guesses"
  alike: The same answer!
  unlike: Not quite. Now you know!
  suspense: Both answers are in…

meter:
  reading: "{value} / {top}"
  to_go:
    one: 1 square from losing
    other: "{count} squares from losing"
  now: "{meter}: {value} of {top}"
  almost: One more step…
  full: Full to the top!
  rescaled: "The goal is now {top}, and you have {value}."
  name: Meter

solo:
  join:
    help: A latecomer takes over from a bot, or else starts level with the last piece.
  leave:
    help: Mark everyone who goes. A bot plays on for each.
  refused:
    full: "The race is full: there is room for {count} players."
  play:
    turn: Your turn, {couple}
    bots: 🤖 {couple} is playing
  prompt:
    throw: "{couple}, throw the die."
    throw_dice: "{couple}, throw the dice."
    trade: "{couple}, trade places with whom?"
    trade_note: The two pieces change squares.
  news:
    welcome: Follow the arrows. The first to the finish wins!
    thrown: "{couple} threw {pips}."
    bounced: "{couple} bounced back to square {square}."
    drew: "{couple} drew a card."
    will_skip: "{couple} will miss a turn."
    skipped: "{couple} missed a turn."
    again: "{couple} gets another throw."
    no_trade: "{couple} had nobody to trade places with."
    last_round: This is the last round. Whoever is ahead then wins.
    race_on: The game goes on as before.
  lobby:
    add: Add a player
    add_bots: Add a bot
    tip: Choose a piece to enter a name. Press a button on another pad to claim a seat.
    summary: "{couples} players · {squares} squares · about {minutes} minutes"
  couple:
    title: Player {number}
    holder: Name
    holder_help: Enter a name, or keep the piece’s.
    people: A person
    bots: A bot
    played_by: Played by
    bots_help: A bot plays by itself, and sees only what its seat may see.
    remove: Remove this player
  shelf:
    couples: "{min} to {max} players"
  ceremony:
    winners: "{couple} wins!"
  shout:
    skipped: "{couple} misses a turn"
  pause:
    last_round_help: Round {number} becomes the last. Whoever is ahead then wins.
  effect:
    skip:
      one: Miss a turn
      other: Miss {count} turns
    throw_again: Throw again!
    trade:
      leader: Trade places with the leader
      last: Trade places with whoever is last
      ahead: Trade places with the player ahead
      behind: Trade places with the player behind
      choice: Trade places with anyone

devices:
  title: Controllers
  line: Controller
  any: Any
  keyboard: Keyboard
  pad: Pad {number}
  short_pad: 🎮 {number}
  help: Confirm with the controller that should hold this seat. Confirm again to let any play it.
  pause_help: See which controller holds each seat, or take a seat over.
  not_yours: This is for {names}, on another controller. The menu can change that.

peek:
  title: Peek at a hand
  help: Look at your cards between turns, while the others look away.
  whose: Whose hand?
  look_away: Everyone but {name}, look away!
  hold: Hold to peek
  show: Show my hand
  gift: A gift
  empty: No cards until the next deal.
  give: Give
  play: Play
  hide: Hide
  only: 👀 Only {name} looks!

use:
  forward: move {count} forward
  back: move {count} back
  enter: bring a piece out
  split: share {count} steps among your pieces
  swap: swap two lone pieces
  passing: "{use}, even past a blockade"
  either: "{first}, or {second}"
  card: "This card: {use}."

hindrance:
  none_home: "Cannot be played: no piece is at home."
  none_out: "Cannot be played: no piece is out yet."
  no_pair: "Cannot be played: it needs two lone pieces on the track."
  blockade: "Cannot be played: a blockade is in the way."
  none_on_track: "Cannot be played: no piece is on the track."
  no_way_back: "Cannot be played: a piece in the goal cannot go back."
  too_far: "Cannot be played: it is too far for the goal."
  own_piece: "Cannot be played: a piece in the goal is in the way."
  not_deepest: "Cannot be played: it stops short of the deepest free square."
  steps_left: "Cannot be played: there is no room to use all {count} steps."
  blockade_and_lane: "Cannot be played: a blockade stops it, or it does not fit the goal."
  lane: "Cannot be played: it does not fit the goal."

advice:
  ask: Hint
  line: 💡 {why}
  wins: Wins the game!
  hits: Sends {victims} home.
  goal: Gets a piece safely into the goal.
  enter: Brings a piece out.
  deeper: Moves a piece deeper into the goal.
  swap_ahead: The swap brings your team closer to the goal.
  swap_back: The swap sets the other team back.
  short_cut: "A short cut: going back puts a piece near the goal."
  pair: Makes a pair, which is safe.
  closer: Brings a piece closer to the goal.
  loses: Your team loses a piece, but no move looks better.
  only: It is your only move.
  least_bad: It gains nothing, but no move looks better.

gift_advice:
  wins: "{name} could win the game with it."
  hits: "{name} could send a rival home with it."
  goal: "{name} could get a piece into the goal with it."
  enter: "{name} could bring a piece out with it."
  useful: "{name} has a use for it."
  unplayable: You cannot play it just now.
  spare: Your team loses least by passing this one.

move:
  which: "{name}, choose a move"
  left:
    one: "{name}, 1 step left to use"
    other: "{name}, {count} steps left to use"
  first: Choose the first piece to swap.
  swap: "{first} and {second} swap places."
  enter: "{name} comes out of home."
  forward: "{name} goes {count} forward."
  back: "{name} goes {count} back."
  lane: "{name} goes {count}, into the lane."
  bounce: "{name} runs out of lane, and walks back."
  hits: "{name} sends {victims} home!"
  own_goal: "{name} lands on a safe pair, and goes home!"
  piece: Piece
  steps: Steps
  go: Move
  swap_own: "{name}: two alike pieces swap, so nothing changes."
  hits_partner: "Ouch: {name} sends partner {victims} home!"
  preview: "If you do: {what}"

deal:
  dealt: "{name} deals. Give your partner one card."
  exchanged: The cards have changed hands.
  exchange: Partners exchange a card
  discarded: "{name} cannot play, and discards the hand."
  helping: "{name} is in, and now moves for {partner}!"
  no_heart: "{name} needs a ❤️ to come out, and discards the hand."
  score: "{count}/8"

simulate:
  played: "{game}, seed {seed}. Games: {games}, in {seconds} s."
  length: A game takes {mean} turns on average; nine in ten take {low} to {high}.
  wins: "Wins, with 95% margins of error:"
  team: Team {number} ({level})
  everybody: Everybody
  agree: Two players answer alike {percent}% of the time.
  draws: Draws
  minutes: With people playing, that is about {minutes} minutes ({low} to {high}), at {seconds} s a turn, over {rounds} rounds.
  correct: "{percent}% of quiz questions are answered right."
  heat: Where pieces land
  heat_note: Landings on each square in {per} games, from {count} games
  about: With people playing, a game takes about {minutes} minutes.
  rarely: Rarely
  often: Often

overscan:
  title: Edges of the picture
  help: For a TV that cuts off the edges.
  how: Widen the margin until you can see all four gold corners.
  margin: Margin
  value: "{percent}%"

controls:
  title: Keys and buttons
  help: Choose what each key or pad button does.
  for: Controller
  keyboard: Keyboard
  pad: Gamepads
  stick: Arcade sticks
  keyboard_help: Choose a line, then press its new key. A key that is taken changes places.
  pad_help: This goes for every gamepad. The left stick always moves.
  stick_help: For sticks, and pads of an unknown make. Two buttons are enough.
  reset: Back to standard
  press_key: Press the new key for
  press_button: Press the new button for
  wait: To leave it as it is, just wait.
  needed: That button is needed for OK or Back.
  unusable: That key cannot be used.
  taken: That one is “{button}”. Press it again to swap them, or wait.

button:
  confirm: OK, throw
  back: Back
  peek: Peek
  hurry: Hurry
  pause: Menu
  help: Help
  up: Up
  down: Down
  left: Left
  right: Right

log:
  title: Recent moves
  empty: Nothing has happened yet.
  earlier: Earlier
  latest: Latest
  renamed: "{was} is now called {name}."
  forfeited: The turn of {name} was skipped.
  put: "{name}: put on square {square}."
  piece_put: A piece of {name} was moved by hand.
  dealt: "{name} dealt."
  to_bot: A bot now plays for {name}.
  to_person: A person now plays for {name}.
  undone: "↩️ Taken back: {what}"
  choice: The latest choice.
  change: A change made in the menu.

host:
  title: Host’s tools
  help: "Settle a doubt: move a piece, skip a turn, change who plays. All of it can be undone."
  move: Move a piece
  move_help: Put it wherever the table agrees. Nothing else happens there.
  which_piece: Which piece? {name}
  where_to: Where to? {name}
  at_home: At home
  at_start: On its start square
  in_lane: Step {number} of its lane
  from_start:
    one: 1 step from its start
    other: "{count} steps from its start"
  meter: Move the barometer
  meter_help: Choose with left and right, then press OK.
  meter_wins: At the top, the game is won.
  skip: Skip this turn
  skip_help: Play passes on from {name}.
  rename: Change a name
  rename_help: For a slip of the finger, or somebody new in the seat.
  rename_whom: Whose name?
  bots: Bot or person
  bots_help: A bot can mind a seat for somebody who steps out.
  bots_how: Choose a seat to hand it to a bot, or to take it back.

gone:
  whose: No controller for {names}
  how: The game is paused. Connect it again, or pick up a free pad or the keyboard, and press OK on that one.
  shared: The controller is gone
  shared_how: The game is paused. Connect it again, or use another, and press OK.
  take: Take this seat
  share: Let any controller play it
  taken: That controller has a seat already.

saves:
  unknown: Cannot be read

pad_test:
  title: Test the pads
  help: See each button and stick respond.
  note: A button that stays lit is stuck. A stick that rests off centre drifts.
  none: No pad is connected. Plug one in, and it appears here.
  rumble: Rumble
  leave: Hold to leave

terminal:
  no_such_display: There is no display {number} just now, only {count}. The first is used until it appears.
  running: The kiosk is running. Ctrl+C here stops it.
  no_pin: "No PIN is set, so the operator’s menu stays locked, and the kiosk cannot be left from its own screen. Set one with: tabellone kiosk --set-pin"
  set_now: Set a PIN now? [Y/n]
  new_pin: "New PIN, 4 to 12 digits:"
  again: "Once more:"
  pin_set: The PIN is set, in {file}. Hold Esc or Start for three seconds to enter it.

kiosk:
  language: 🌍 Language
  minutes: "{min}–{max} min"
  players:
    one: 1 player
    other: "{count} players"
  couples:
    one: 1 couple
    other: "{count} couples"
  invitation: Press any button to play!
  offer: New here? Start your own game
  still_there: Still playing?
  stay: Press any button to go on. Otherwise this game is cleared away.
  about: "{minutes} min"

circus:
  title: Circo
  players: 1 to {count} players
  tagline: Three quick contests with one button. Can you set the best score of the day?
  today: Today’s three contests
  how: One button is all you need, and you get a practice go first. Each contest is worth up to 1000 points. How many are playing?
  after: After {number} of {count} contests
  total: Total
  next: "Next: {name}"
  points:
    one: 1 point
    other: "{count} points"
  among_the_best: One of today’s best!
  initials: Your initials
  letter: Change the letter
  best: Today’s best scores
  best_so_far: "Today’s best: {count}"
  record: The best of the day!
  place: Number {number} today!
  no_score: Have another go!
  to_beat: Can you beat this?
  be_first: Be the first today!
  you: You
  no_options: Circo has no options.

quick_contest:
  button: Quick contest
  stars: The stars so far
  nobody: Nobody is here to play, or everybody is sitting out. Change that under “Who is here?”.
  too_few_buttons: Too many people share too few buttons for a contest. Join on phones under “Who is here?”, plug in more controllers, or let some sit out.

operator:
  clear_scores: Clear the best scores
  pin: Operator’s PIN
  wait:
    one: Wrong PIN. Wait 1 second.
    other: Wrong PIN. Wait {count} seconds.
  no_pin: "The operator’s menu is locked, because no PIN has been set. One can be set only in a terminal: tabellone kiosk --set-pin"
  title: Operator
  all: All games
  started: Started
  finished: Finished
  resume: Back to the kiosk
  clear: Clear the game
  reset: Reset the counts
  quit: Stop the kiosk

doctor:
  ok: ok
  note: note
  problem: problem
  healthy: No problems found.
  problems:
    one: 1 problem found.
    other: "{count} problems found."
  check_failed: A check could not be finished ({cause}).
  check_failed_mend: Mend the other problems first. If this one stays, install Tabellone again.
  no_library: A library is missing ({cause}), so nothing else was checked.
  no_library_mend: Run “pip install --force-reinstall -r requirements.txt” in Tabellone’s environment, or delete .venv and start run.py again. If this is a download, unpack it again.
  versions: Python {python}, pygame-ce {pygame}, SDL {sdl}
  other_pygame: This is pygame {pygame}, and Tabellone needs pygame-ce.
  other_pygame_mend: Run “pip uninstall pygame”, and then “pip install --force-reinstall pygame-ce”.
  fonts: The fonts are there.
  no_fonts: A font cannot be read ({cause}).
  no_fonts_mend: Run “pip install --force-reinstall -r requirements.txt” in Tabellone’s environment, or delete .venv and start run.py again. If this is a download, unpack it again.
  icons: The icons are there.
  no_icons: The icons are missing.
  no_icons_mend: Run “pip install --force-reinstall -r requirements.txt” in Tabellone’s environment, or delete .venv and start run.py again. If this is a download, unpack it again.
  assets: All {count} pictures and sounds are in {folder}
  no_assets: "Missing or empty in {folder}: {files}"
  no_assets_mend: Copy them from a fresh download, or install Tabellone again.
  display: "Display: the driver is {driver}."
  no_display: There is no display to draw on ({cause}).
  no_display_mend: Plug in a screen, switch it on, and check SDL_VIDEODRIVER if it is set. Run this from the desktop; with no desktop, stop any running kiosk and see docs/kiosk.md for the packages and groups.
  unseen: "Display: the driver is {driver}, which shows nothing."
  unseen_mend: Unset SDL_VIDEODRIVER to see the game.
  screen: "Screen {number}: {width} × {height} (--display {number})"
  remembered_screen: The remembered screen, {number}, is there.
  screen_gone: The remembered screen, {number}, is not there, so the first is used.
  screen_gone_mend: Plug it in and switch it on, or choose another with --display N.
  sound: "Sound: the driver is {driver}."
  no_sound: No sound device can be opened, so games are silent.
  no_sound_mend: Switch on the TV or the speakers, and choose them in the system’s sound settings. On Linux with no desktop, add this user to the group “audio”.
  unheard: "Sound: the driver is dummy, which plays nothing."
  unheard_mend: Unset SDL_AUDIODRIVER to hear the game.
  pad: "Pad “{name}”: SDL has a mapping. GUID {guid}"
  unmapped_pad: "Pad “{name}”: SDL has no mapping, so it works as a plain stick. GUID {guid}"
  unmapped_pad_mend: That is enough to play. To have it work as a gamepad, add a line for this GUID to {file}
  no_pads: No pad is connected. A keyboard is enough.
  no_pads_mend: To use one, plug it in or pair it, and run this again.
  pads_failed: Pads cannot be used ({cause}). The keyboard and phones still can.
  pads_failed_mend: Unplug them, restart the computer, and run this again.
  closed_pads: "Pads in {folder} that this user cannot read: {devices}"
  closed_pads_mend: Run “sudo usermod -aG input USER” with this user’s name, and log in again.
  closed_devices: "Devices in {folder} that this user cannot read: {devices}"
  closed_devices_mend: That is normal under a desktop. With none, or if a pad is missing, run “sudo usermod -aG input USER” and log in again.
  no_mappings: No pad mappings of your own. They would go in {file}
  mappings: "Lines used from {file}: {count}"
  faulty_mappings: "Lines of {file} that are not mappings, and are skipped: {lines}"
  faulty_mappings_mend: "Correct or delete them. A mapping is one line: GUID,name,a:b0,b:b1 and so on."
  unreadable: "{file} cannot be read."
  unreadable_mend: Make it a file that this user may read, or delete it.
  game: The game {game} loads.
  broken_game: "The game {game} does not load: {cause}"
  broken_game_mend: Undo any change to its files, or install Tabellone again.
  settings_folder: Settings folder
  data_folder: Data folder
  log_folder: Log folder
  folder: "{purpose}: {folder} can be written, with {free} MB free."
  unwritable: "{purpose}: {folder} cannot be written, so nothing is kept there."
  unwritable_mend: Make {obstacle} a folder that this user may write to, or name another in TABELLONE_HOME.
  little_room: "{purpose}: {folder} has only {free} MB free."
  little_room_mend: Make room on that disk, or name a folder on another in TABELLONE_HOME.
  no_settings: No settings have been saved yet, so the defaults are used.
  settings: The settings in {file} are sound.
  newer_settings: The settings in {file} are from a newer Tabellone. They are not used, and no change is kept.
  newer_settings_mend: Update Tabellone, or move that file away.
  damaged_settings: The settings in {file} are damaged.
  damaged_settings_mend: Correct or delete the file. Otherwise the next start sets it aside and uses the defaults.
  seen:
    one: "{count} seen card is remembered in {file}."
    other: "{count} seen cards are remembered in {file}."
  newer_seen: The list of seen cards in {file} is from a newer Tabellone. It is not used, so cards may repeat.
  newer_seen_mend: Update Tabellone, or move that file away.
  damaged_seen: The list of seen cards in {file} is damaged.
  damaged_seen_mend: The next game sets it aside and begins a new one. Cards that were seen may then come again.
  set_aside: "Damaged, and set aside earlier: {files}"
  set_aside_mend: Nothing uses them, so they can be deleted. If more appear, check the disk.
  saves: "Unfinished games in {folder}: {count}"
  kiosk_saves: "The kiosk’s unfinished games in {folder}: {count}"
  parties: "Unfinished parties in {folder}: {count}"
  damaged_party: The party in {file} is damaged.
  damaged_party_mend: Choose Continue, which sets it aside. Its stars are lost, but a game that was under way can go on alone.
  newer_party: The party in {file} was saved by a newer Tabellone.
  newer_party_mend: Update Tabellone to continue it.
  people: "Earlier guests in {file}: {count}"
  damaged_people: The list of earlier guests in {file} is damaged.
  damaged_people_mend: The next party sets it aside and begins a new one.
  newer_people: The list of earlier guests in {file} is from a newer Tabellone, and is not used.
  newer_people_mend: Update Tabellone, or delete the file.
  damaged_save: "The latest saves in {folder} cannot be read: {files}"
  damaged_save_mend: "Continue the game: they are set aside, and it goes on from the save before."
  lost_save: No save in {folder} can be read.
  lost_save_mend: "Check that this user may read them. If so, that game is lost: delete its folder."
  newer_save: The game in {folder} was saved by a newer Tabellone.
  newer_save_mend: Update Tabellone to continue it.
  crashed_saves: "Games that kept crashing the kiosk are set aside in {folder}: {games}"
  crashed_saves_mend: Send them and the log with a bug report, or delete them.
  kiosk: "The kiosk’s file is {file}. It is valid, and offers: {games}"
  broken_kiosk: "The kiosk’s file cannot be used: {cause}"
  broken_kiosk_mend: Correct it, or start again from a copy of {example}
  logo: The logo {file} can be read.
  broken_logo: The logo {file} cannot be read ({cause}).
  broken_logo_mend: Use a PNG, a JPEG or an SVG, or leave “logo” empty.
  pin: The operator’s PIN is set.
  no_pin: The kiosk has no PIN, so its operator’s menu stays locked.
  no_pin_mend: "Before running a kiosk, set one with: {command}"
  plain_pin: The operator’s PIN is written in plain digits, for anyone who sees the file.
  plain_pin_mend: "Store it as a hash with: {command}"
  coppie: The kiosk offers and demonstrates Coppie, which is for adults.
  coppie_mend: If children may come, take it out of “games” in {file}
  network: "Network: the console opens no port until phones are turned on."
  packs: "Your own games in {folder}: {count}"
  broken_pack: "Your game {game} does not load. Problems: {count}"
  broken_pack_mend: "To see them, run: tabellone check {game}"
  phones: "Phones would find this computer at: {addresses}"
  phones_mend: "If none gets through: they may be on another network or on mobile data; a guest Wi-Fi may isolate its devices from each other; or a firewall may block TCP port {port}. Choose the address with --host."
  no_network: This computer is on no network, so phones cannot join. Every game works without them.
  no_network_mend: Join the phones’ Wi-Fi, and not another network, nor a guest Wi-Fi that isolates its devices. A firewall must let TCP port {port} in.
  busy_port: The usual port for phones, {port}, is in use.
  busy_port_mend: Close the program that has it, or choose another with --port.

place_in:
  line: "{file}, line {line}"
  object: "{file}, object {id}"

quiz:
  aloud: Say your answer aloud, then show ours.
  if_right: ✅ {what}
  if_wrong: ❌ {what}

problems:
  title:
    one: "{game}: 1 problem"
    other: "{game}: {count} problems"
  page: "{number} of {count}"
  watching: Save the file, and the game reloads.
  reloaded: Reloaded.

authoring:
  wrote: Wrote {file}
  made: Your game is in {folder}. Edit game.yaml and the decks in any editor, and the map in Tiled.
  watch: "To see each change as you save it: tabellone play {folder} --watch"
  shelve: To have it on the shelf, move its folder into {folder}
  sound: "{game}: no problems found. Squares: {squares}. Cards: {cards}."

starter:
  title: My game
  tagline: A race round the garden, with challenges and a quiz on the way.
  challenge: Challenge
  quiz: Quiz
  short_cut: A short cut!
  nap: Time for a nap

phones:
  title: Phones
  help: Let phones on the same Wi-Fi take seats. No app is needed.
  tip: Scan the code to play on your phone.
  scan: Scan to join
  is_locked: Locked
  or_open: or open
  code: Code {code}
  open_at: Phones can join at {url}
  guests: Guests
  connected:
    one: 1 connected
    other: "{count} connected"
  lock: Lock the room
  address: Address
  off: Turn phones off
  remove_help: Choose a guest to remove them. Lock the room to keep them out.
  nobody: Nobody has joined yet.
  trouble: Nobody gets through?
  cause:
    network: 📶 The phone is on another network, or on mobile data.
    guests: 🏨 A guest Wi-Fi isolates its devices. Try a phone’s hotspot.
    firewall: 🧱 This computer’s firewall blocks port {port}.
  unheard: No phone yet? Look for another network, a guest Wi-Fi that isolates, or a firewall on port {port}.
  busy: Port {port} is in use by another program. Close that, or choose another with --port.
  forbidden: This user may not open port {port}. Choose one above 1023 with --port.
  try_again: "{reason} Or choose Phones again, to try port {port}."
  no_address: "“{host}” is not an IPv4 address of this computer. It has: {addresses}."
  phone: Phone
  gone: Away
  away: "Away: {names}"
  take_over: 📱 Waiting for {names}. Press OK to play the seat here.
  whose_away: No phone for {names}
  away_how: Wake the phone, or scan the code again, and it has its seat back. Or press OK on the pad or keyboard that should take over.
  wait: Keep waiting
  sat: 📱 {name} now plays on a phone.
  sat_for: 📱 {name} has taken the seat of {was}.
  on_the_phone: On the phone
  choosing: 📱 {name}
  answering: Answer on your phone
  typing: 📱 Typing…
  typed: 🔒 The answer is in
  aloud: 💬 Say yours aloud on three
  said: 💬 Said aloud
  shown: ✏️ Shown on paper
  on_paper: ✏️ Write yours, and show it on three
  no_game: You are in! The host is choosing a game.
  pick_seat: Take a seat
  seated: You have a seat! The game starts on the TV.
  no_seat: No seat is free
  new_seat: A new seat
  bots_seat: In place of 🤖 {name}
  with: with {names}
  waiting_for: Waiting for {names}
  watch: Look at the TV
  your_turn: Your turn!
  truth: Answer truthfully
  guess: Guess their answer
  both: Type your answer
  won: You win!
  over: The game is over
  no_seat_note: Ask the host to make room for you, or watch the TV until the next game.
  no_seat_left: Your seat is now played on another device
  no_seat_left_note: To have it back, ask the host to free it under Controllers in the menu.
  unseated: The TV has taken your seat back
  unseated_note: It was taken over, or a change was undone. You can take a seat again.
  locked_out: The room is locked
  locked_out_note: To take a seat, ask the host to unlock it under Phones in the menu.
  left: You have left this game
  left_note: To come back, ask the host to add you in the menu.
  asking: Look at the TV
  asking_note: This seat has been somebody’s. One press of OK at the TV gives it to you.
  declined: You did not get that seat
  declined_note: If it is yours, tell the host, and ask again.
  on_request: Ask the TV for it
  answered: Your answer is in. Nobody sees it.
  placed: You came number {number} of {count}
  lost_together: Not this time!
  request: "{name} asks for the seat of {owner}"
  request_note: That phone will see all that {owner} may see. Allow it only if you know whose it is.
  allow: Allow

consent:
  note: It takes a yes from all, given in secret. Silence means no.
  asking: "{couple}: {question}"
  finding_a_place: Finding a place for {name}…
  in_secret: The answer is given in secret

vote:
  title: Everybody votes
  question: Who will it be?
  stakes: "For the most chosen: {what}"
  chosen:
    one: "{couple}, with 1 vote!"
    other: "{couple}, with {count} votes!"
  tied: A tie! The lot falls on {couple}.
  nobody: Nobody voted.
