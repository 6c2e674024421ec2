# What `tabellone kiosk` offers. To change it, copy this file and pass the copy with --config, or put it in
# the settings folder as kiosk.yaml. Any key can be left out. docs/kiosk.md has the rest.
format: 1

event:
  name: ""   # shown on the shelf, during play, and while the kiosk waits for visitors. Up to 30 letters fit best
  logo: ""   # a PNG, JPEG or SVG, by its path from this file

# The shelf leads with whichever is shortest. A game is a shipped id, one of your packs, or a folder's path.
# An option with one value is fixed. With a list, visitors can choose, and the first is the default.
# One that is not mentioned stays at the game's own default.
# Coppie is for adults, and is neither offered nor demonstrated unless you add it:   coppie:
games:
  circo:   # two minutes of one-button contests, for the day's best scores. It has no options
  oca:
    options:
      quick: on
  giostra:
    options:
      length: short
  venner:
    options:
      difficulty: [easy, normal, hard]
      open-questions: off
  partners:
    options:
      hands: [open, hidden]

languages:                # all of them, or a list such as [it, en]. Each new visitor gets the first
highest_level: friendly   # of the cards: friendly, romantic or daring
free_text: no             # with yes, the names and answers that visitors type are shown, and the best scores take initials
speed: normal             # relaxed, normal, fast or instant

volume:                   # 0 to 10
  music: 5
  effects: 7

timings:                  # seconds since the last press
  attract: 20             # on the shelf: bots play, under an invitation
  offer_new_game: 30      # in a game: a newcomer is offered a new one
  clear: 180              # in a game: a countdown begins, and then the game is cleared
  clear_on_card: 300      # the same, while a card is being performed
  countdown: 15

# For the operator's menu: hold Esc or Start for three seconds. With no PIN, that menu stays locked.
# Set it in a terminal, with: tabellone kiosk --set-pin
pin: ""
