# The settings of a console that has never been used. Changes made on screen go to the user's own folder.
format: 1
language: null  # null follows the system; or en, it, da
speed: normal   # relaxed, normal, fast or instant
music: 7        # 0 to 10
effects: 8      # 0 to 10
parties: {}     # for each game, the players and options of the last party
