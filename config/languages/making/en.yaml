title: Make a game
tagline: Bring a list, a quiz or a drawing, and play it in two minutes.
begin: Start
fact_files: Lists, quizzes, photos
fact_mouse: Best with a mouse
not_now: To use that file, drop it on the title screen or the shelf.
next: Next
reading: Reading {name}…
writing: Making your game…
cancel: Cancel
cannot: That did not work
from_or_files: "--from copies a whole game, and cannot go with --deck or --picture."
left_out_row: "Left out: {why}"
too_long:
  title:
    one: 1 card is too long for the screen
    other: "{count} cards are too long for the screen"
  words:
    one: The game does without it. It is kept in {file} in the game’s folder, for you to shorten.
    other: The game does without them. They are kept in {file} in the game’s folder, for you to shorten.
  without: Make the game anyway
no_picture:
  what: This cannot be read as a picture.
  mend: Use a photo or a drawing saved as JPEG, PNG or HEIC.
no_cards:
  what: There are no cards in it.
  mend: Write a task or a question on each line.
no_answer:
  what: This question has no right answer.
  mend: Give it one, if it is to be in the quiz.
no_use:
  what: A game cannot be made from this kind of file.
  mend: Use a spreadsheet, a text file (.txt), a photo, or music as MP3, OGG, WAV or FLAC. Word can save a list as plain text.
no_columns:
  what: It has no columns to choose between.
  mend: For a quiz, put the questions and the answers side by side in a spreadsheet.
disk:
  what: "The disk refused: {cause}."
  mend: See that it is plugged in and has room, and try again.
taglines:
  quiz: A home-made quiz. Answer right to run ahead, and be the first to the finish.
  tasks: A home-made race, with a challenge on most squares.
  coppie: Coppie, the race for adults in couples, with forfeits of our own.
  venner: How well do you know each other? Venner, with questions of our own.
  picture: A race on a picture of our own. Throw, move, and be the first to the finish.
kinds:
  quiz: Quiz race
  tasks: Task race
  coppie: Coppie
  venner: Venner
kind_help:
  quiz: A right answer takes you two squares on.
  tasks: Land on a card, and do what it says.
  coppie: Your cards are the couples’ forfeits.
  venner: Two friends try to give the same answer.
pick:
  start: Pick a list, a quiz or a picture
  deck: Pick a list or a quiz
  board: Pick a picture to race on
  cover: Pick a picture for the box
  music: Pick the music
  pieces: Pick a picture for each piece
  or_drop: You can also drop a file on this window.
  becomes: A list becomes tasks, a spreadsheet a quiz, and a picture a board.
  examples:
    list: A list is a text file, with a task on each line.
    quiz: A quiz is a spreadsheet, with a question and its answers in each row.
    picture: A picture is any photo or drawing.
    music: Music is an MP3, OGG, WAV or FLAC file.
  nothing: Nothing here can be used. Try another folder, or plug in a USB stick.
  up: Folder above
  without: Do without
  use: Use {count}
folders:
  newest: Newest
  desktop: Desktop
  downloads: Downloads
  documents: Documents
  pictures: Pictures
  music: Music
  home: Home
cards:
  heading: Your cards, as they will be played
  as: Play them as
  number: "{number} of {count}"
  alone: Only mine
  mixed: Mixed in
  alone_help: Your cards take the place of the game’s own.
  mixed_help: Your cards are shuffled in with the game’s own.
  columns: Columns
  left_out: "{count} left out"
  passed_over: "Columns not used: {names}"
  too_long: "{count} too long"
  to_mend: "{count} to mend"
  seconds: "{count} s"
  open: They answer in their own words.
columns:
  title: What is in each column?
  help: Click a column’s button to change it.
  which: What is in this column?
  headed: "First row: headings"
  bare: "First row: a card"
  no_text: One column must be the question or the task.
  in_view: "{first}–{last} of {count}"
roles:
  text: Question or task
  answer: Right answer
  answer_number: Right choice, by its number
  answer_text: Right choice, written out
  wrong: Wrong answer
  options: One of the choices
  explanation: Explanation
  seconds: Seconds
  level: How daring
  unused: Not used
  as_headed: As its heading says
path:
  first: Click where the race starts.
  more:
    one: "Click the squares in order: one more at least."
    other: "Click the squares in order: {count} more at least."
  enough: The last square is the finish. Drag any square to move it.
  full: That is as many squares as there can be.
  squares:
    one: 1 square
    other: "{count} squares"
  length: About {minutes} min for {players} players
  length_from: Its length shows from {count} squares on
  undo: Undo
  clear: Start again
  lay: Do it for me
  road: With road
  no_road: No road
  move: Move
  put: Put a square
box:
  heading: Your game is ready
  help: Change what you like, or nothing at all.
  title: Title
  ask_title: What is the game called?
  cover: Cover
  music: Music
  pieces: Pieces
  board: Board
  cards: Cards
  add: Add your own…
  play: Play it now
  shelve: Put it on the shelf
added:
  cover: The picture is on the box.
  music: The music is in the game.
  pieces: The pictures are on the pieces.
leave:
  question: Leave this game unmade?
  no: Go on making it
  yes: Throw it away
