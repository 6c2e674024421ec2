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
hint: Hint
hint_parts: Share it as {steps}.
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
stranger: This phone is not in today’s game yet. Join with the code on the TV.
blocked: >-
  The page loads, but something blocks its live connection (WebSocket). Turn off iCloud Private Relay or any VPN,
  and reload. Or open this address in another browser.
unreachable: The game does not answer. Is it still open on the TV, and is this phone on the same Wi-Fi? Trying again…
more: More
picture: The card’s picture
you: you
partner: partner
playing: "{name} is playing"
bot_playing: 🤖 {name} is playing
dealing: New cards are coming
no_heart: You had no ❤️ to bring a piece out, so these cards are discarded.
no_move: None of these could be played, so they are discarded. Tap one to see why.
we_won: You and {partner} win!
they_won: "{first} and {second} win!"
name_optional: Optional at a party
vote: "Vote for the next game:"
piece_taken: Somebody else has just taken that one.
me: Me
to_name: Name
to_piece: Character
to_partner: Partner
me_name: Change my name
me_rename: That’s me
me_piece: Change my character
me_partner: I came with…
me_partner_help: Your other half, for games for couples.
me_nobody: Nobody
me_asked: "{name}, once they confirm it"
me_opt_in: Couples’ games
me_opt_in_help: You play if you both tick this
me_sit_out_now: Sit this game out
me_sit_out_next: Sit the next game out
me_sit_out_help: You still get a star
me_leave: Leave the party
me_leave_help: The games go on without you. Your stars are kept, and you can come back.
me_leave_yes: Yes, I’m leaving
remote: Host
remote_help: These work the menus on the TV.
remote_up: Up
remote_down: Down
remote_left: Left
remote_right: Right
remote_confirm: OK
remote_back: Back
remote_pause: Menu
keepsake: Everybody at the party
keepsake_help: Hold the picture to add it to your photos.
keepsake_save: Save the picture
comfort: Comfort
comfort_invitation: Anything you would rather skip? Set your own limits here, in private.
comfort_private: Only this phone can see or lift these limits. The game follows them without a word.
stay_together: Stay with my partner?
stay_together_help: No swaps or declarations
skip_kisses: Skip kisses?
skip_kisses_help: You get another card
level: Which cards?
level_daring: Any
level_romantic: Romantic at most
level_friendly: Friendly only
answer_yes: "Yes"
answer_no: "No"
comfort_set: What is ticked applies now.
comfort_pending: Not set yet. Waiting for the game…
comfort_failed: That was not set. Try again.
comfort_missed: Your last change was not set. Look under 🌼.
comfort_close: Close
comfort_asked: Your turn! Go back
play_along: 🔮 Play along
cheer_clap: Applaud
cheer_heart: Send love
cheer_hurray: Throw confetti
guessed_right: 🎯 You guessed it!
guessed_wrong: Not this time!
my_guesses: "You: {count}"
only_watch: Just watch, and play along
take_a_seat: Take a seat
tray_write: Write
tray_photo: Photo
tray_vote: Vote
tray_review: Approve
tray_take_down: Take down
write_title: Write a card
write_help: Once the host approves it, it can come up tonight.
write_task: A forfeit
write_task_help: Something to do in front of everybody. “20 seconds” brings a timer.
write_task_example: Sing your shopping list as an opera…
write_question: A question
write_question_help: One player answers it, and a friend tries to match them.
write_question_example: What would you save from a fire?
write_quiz: A quiz question
write_quiz_help: With the right answer, and up to three wrong ones.
write_quiz_example: Where did our hosts first meet?
write_right: ✅ Right
write_wrong: ❌ Wrong
write_send: Send to the host
awaits_host: Waiting for the host
approved: ✓ In tonight’s decks
remove: Remove
cards_off: The host has turned guests’ cards off.
enough_cards: That is all the cards there is room for. Remove one to write another.
unfinished: Something is still missing.
same_answers: Two of the answers are the same.
photos_off: The host has turned photos off.
photo_title: Your face on your piece
photo_help: The host looks at it first. It goes when the party ends, except from the group picture.
photo_take: Take a picture
photo_again: Take another
photo_remove: Remove it
photo_approved: ✓ It is on your piece
photo_too_big: That picture is too large. The most is 25 MB and 50 megapixels.
photo_not_a_picture: That is not a JPEG, HEIC, PNG or WebP picture.
photo_too_slow: That took too long. Try a smaller picture.
photo_busy: The game is busy with other pictures. Try again in a moment.
photo_lost: The picture did not get through. Try again.
review_waiting: "{count} waiting"
review_none: Nothing is waiting
review_help: You can take down anything that you have approved.
review_yes: Approve
review_no: Remove
