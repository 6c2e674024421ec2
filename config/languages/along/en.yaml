title: 🔮 Play along!
cheer: Cheer them on!
pads_cheer: "Other pads: cheer!"
not_on_that_pad: "That pad is cheering. {names}: answer on the keyboard, or a spare pad."
not_on_the_keyboard: "The keyboard is cheering. {names}: answer on a spare pad."
which_letter: Which letter will {chosen} pick?
which_answer: What will {player} answer?
will_they_match: Will {player} and {friend} match?
will_match: The same answer
will_differ: Different answers
answer_too: Do you know it too?
as_on_the_tv: As on the TV
on_your_phone: Guess on your phone
guess_is_in: 🔒 Your guess is in
guesses_are_in: The guesses are in
who_knew: 🔮 Who guessed it?
nobody_knew: Nobody guessed it!
knew_it: Knew it
other_answers: Another answer
for_guessing: "🔮 Extra stars for the best guessers:"
ready: I have my answer
written_by: ✍️ By {name}
put_to: "{player}: {question}"
for_games: For {games}
take_down: Take these words down
take_down_help: What a guest has written leaves the screen, and the game goes on.
taken_down: 🚫 Taken down
waiting_badge: ✍️ {count} to approve, in the menu
book:
  title: Guests’ cards and photos
  help: Let guests write cards and take a picture for their piece. You approve each one.
  waiting_count: "{count} waiting"
  cards: Guests’ own cards
  cards_help: Guests write forfeits and questions on their phones. Those that you approve are dealt tonight.
  photos: Photos on the pieces
  photos_help: Guests take a picture on their phones. It shows once you have approved it.
  waiting: Waiting for you
  waiting_help: The room sees them here. To look in private, make a phone the host’s under “Who is here?”.
  approved: Approved
  approved_help: Any of them can be taken down.
  from:
    task: A forfeit by {name}
    question: A question by {name}
    quiz: A quiz question by {name}
    photo: A picture of {name}
  approve: Approve
  next: Next
  close: Back
  take_down: Remove
  keep: Keep the cards as a game
  kept: The cards are kept
  keep_help: The approved cards become a game of your own for after this party, with no names and no photos.
  keep_question:
    one: Keep the card that a guest wrote?
    other: Keep the {count} cards that guests wrote?
  let_go: Let them go
  let_go_help: They are deleted with the party.
  pack_title: Party, {date}
