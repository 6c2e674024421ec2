missing:
  what: There is no such file.
  mend: Check its name, and the folder that it was saved in.
folder:
  what: This is a folder, and not a game in one file.
  mend: Make a zip file of it, or move it to your packs folder.
damaged:
  what: This file is damaged, or is not a game.
  mend: Download it again, or ask for it to be sent again.
no_game:
  what: There is no game in this file.
  mend: Ask for a zip of the whole folder that holds game.yaml.
several_games:
  what: This file holds several games.
  mend: Ask for one file for each game.
encrypted:
  what: This file is locked with a password.
  mend: Unzip it with the password, and zip the folder again without one.
compression:
  what: This file is compressed in an unusual way.
  mend: Unzip it, and zip the folder again with the usual method, Deflate.
outside:
  what: “{name}” would land outside the game’s folder.
  mend: Do not trust this file. Ask for the game to be packed again.
link:
  what: “{name}” is a link, and not an ordinary file.
  mend: Ask for the game to be packed again, with the file itself.
bad_name:
  what: Not every computer can have a file called “{name}”.
  mend: It needs a shorter or plainer name, before the game is packed again.
twins:
  what: Two of its files are called “{name}”, or nearly so.
  mend: One needs another name, before the game is packed again.
many_files:
  what: It holds too many files. A game may have {most}.
  mend: Pack only the files that the game uses.
too_big:
  what: The game is larger than {most} MB.
  mend: It needs smaller pictures, or music as MP3 or OGG.
swells:
  what: Unpacked, it would be over {most} times as large.
  mend: If it is a real game, it needs its pictures as PNG and its music as MP3 or OGG.
disk:
  what: "A file could not be read or written: {cause}."
  mend: Check that the disk has room, and that you may use the folder.
only_here:
  what: The game names “{name}” in a way that works only on this computer.
  mend: Name it from the game’s folder, as in pictures/cake.jpg.
exists:
  what: This file is there already.
  mend: Give another name with -o, or add --replace.
taken:
  what: Another game on the shelf is called “{name}”.
  mend: Install it again with --keep-both or --replace.
told:
  installed: "{title} is on the shelf as “{id}”, in {folder}"
  already: "{title} is already on the shelf, as “{id}”."
  replaced: The old one is kept in {folder}
  taken: Another game on the shelf is called “{id}”.
  which: 1, 2 or 3?
  cancelled: Nothing was changed.
answer:
  install: Put it on the shelf
  show: Show it on the shelf
  keep_both: Keep both
  replace: Replace the old one
  cancel: Cancel
offer:
  new: A new game!
  already: You have this game already
  taken: You have a game of this name
  differs: This one differs from “{name}” on your shelf. Saved games go on either way.
busy:
  opening: Opening the game…
  installing: Putting it on the shelf…
  packing: Packing the game…
send:
  button: Save as a file to send
  desktop: Saved on your desktop
  documents: Saved in your Documents
  elsewhere: Saved as one file
  words: Send “{name}” as you would any file. Whoever gets it drops it on Tabellone’s window.
