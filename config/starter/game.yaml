# A game for Tabellone. Change anything: `tabellone check` on this folder finds mistakes, and
# `tabellone play` with --watch shows each change as you save it. docs/packs.md explains every key.
format: 1
title: {title}
tagline: {tagline}

# Open it in Tiled. The squares are the objects of its layer "path", named 0, 1, 2 and so on.
map: board.tmx
road: "#e8c9a0"

players:
  min: 2
  max: 6
dice: 1
finish: reach    # or bounce, or stay: what becomes of pips past the finish
meeting: share   # or bump, retreat or trade: what happens on a square that is taken

# A deck is a spreadsheet, or a text file with a card on each line. These two have columns for each
# language: delete those of a language that you will not keep up.
decks:
  challenges:
    file: challenges.csv
    title: {challenge}
    icon: 🎭
    color: purple
  quiz:
    file: quiz.csv
    title: {quiz}
    icon: 💡
    color: blue

# The kinds of square. In Tiled, a square's class (or type) is one of these names, or empty.
squares:
  challenge:
    do:
      - draw: challenges
  quiz:
    do:
      - quiz:
          deck: quiz
          right: [move: 2]
          wrong: [move: -1]
  +2:
    color: "#06603f"
    do: [move: 2]
  -3:
    color: pink
    do: [move: -3]
  again:
    color: "#06603f"
    do: [throw_again]
  short cut:
    title: {short_cut}
    icon: 🪜
    color: "#06603f"
    do: [jump: 15]
  nap:
    title: {nap}
    icon: 😴
    color: pink
    sound: snore
    do: [skip: 1]

# To change a square without Tiled, give its number and a kind:
# at:
#   3: quiz
