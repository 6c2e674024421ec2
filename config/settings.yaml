# The settings of a console that has never been used. Changes made on screen go to the user's own folder.
format: 1
language: null         # null follows the system; or a file in languages/, such as en
speed: normal          # relaxed, normal, fast or instant
music: 7               # 0 to 10
effects: 8             # 0 to 10
larger_text: false
reduced_motion: false
windowed: false
display: 1             # which screen, counted from 1
resolution: null       # null follows the screen; or 720p, 1080p, 2160p
overscan: 0            # the percentage left black on each side, 0 to 10
bindings: {}           # for keyboard, pad and stick: each button's SDL key codes or button numbers
parties: {}            # for each game, the players and options of the last party
