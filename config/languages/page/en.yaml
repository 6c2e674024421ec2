language: English
join: Join
name: Your name
code: The code on the TV
connecting: Connecting…
lost: No connection. Trying again…
paused: Look at the TV
go_on: Go on
other_seat: "Or take another:"
answer: Your answer
send: Send
give: Give this card
pick_card: Tap a card.
pick_piece: Tap a piece with a ring.
pick_other: Now tap the piece to swap with.
steps: Steps
steps_left: "Steps left: {count}."
move: Move
next: Next piece
back: Back
gift: A gift
empty: No cards until the next deal.
board: The board
here: Play here
elsewhere: The game is open in another tab.
removed: The host has taken you out of the room.
over: Thanks for playing!
code_wrong: That is not the code on the TV.
wait: Too many wrong codes. Wait a little, and try again.
locked: The host has locked the room.
full: The room is full.
no_name: Type your name first.
taken: That seat is taken.
too_fast: Easy! One tap at a time.
too_long: That is too long.
refused: That did not count. Look again.
