games: Saved games
newer: From a newer Tabellone
cannot_continue: This game cannot be continued
unreadable: "The saves in {folder} cannot be read just now: {cause}"
not_discarded: That game could not be thrown away. Its folder cannot be changed, and is {folder}

discard:
  button: Throw away
  question: Throw this game away?
  note: Last played {when}. It cannot be brought back.
  no: No, keep it
  yes: Yes, throw it away

trouble:
  slow: "Not saved: the disk is stuck"
  files: "Not saved: game files are lost"
  other: "Not saved: an error occurred"
  settings: Settings are not saved

keep:
  words: If you leave now, all that has been played since the last save is lost. Tabellone keeps trying to save while you stay.
  stay: Stay in the game
  leave: Leave without saving
  saved: Now it is saved
  saved_words: Nothing has been lost. The game can be continued whenever you like.

closed_unsaved: "{trouble}. All that was played since the last save is lost. Saves are kept in {folder}"
closed_settings: The changes to the settings could not be saved in {folder}

mishap:
  title: Sorry, something went wrong
  saved: It was a fault in Tabellone, and nothing that you did. Your game is saved, and can go on from where it was.
  again: Tabellone has gone wrong in this game again. It is still saved. Going back a move may get you past the fault.
  unsaved: It was a fault in Tabellone. Your game cannot be saved just now, but it can go on from where it was.
  no_game: It was a fault in Tabellone, and nothing that you did. Your saved games are as they were.
  log: "Details for a bug report: {file}"
  continue: Continue the game
  undo: Go back a move, and continue
  to_title: Go to the title screen
  stopped: A fault in Tabellone has closed it. Your saved games are still there.
  close: Close
  closed: A fault kept coming back, so Tabellone has closed. `tabellone resume` continues a saved game. {details}

doctor:
  content: "The game in {folder} has lost its copy of its board and cards: {cause}"
  content_mend: Continuing it mends the copy, if its game is on the shelf and has not changed. Otherwise throw it away under Saved games.
  unreadable: "{file} cannot be read: {cause}"
  unreadable_mend: Let this user read it, or check the disk. The save itself may well be whole.

kept:
  title: Our own cards
  tagline: A race round the garden, with the cards that the guests wrote at a party.
  task: Forfeit
  question: Think alike
  quiz: Quiz
