# What can be wrong with a pack. `what` names the cause, and `mend` gives the remedy.
hint:
  close: Did you mean “{name}”?
  choices: "Choose from: {names}."
  none: There are none yet.
shapes:
  int: a whole number
  bool: yes or no
  string: plain text
  list: a list, such as [a, b]
  keys: keys with values
enough:
  what: There are more than {most} problems.
  mend: Mend these, and check again.
no_game:
  what: There is no game “{name}”.
  mend: "{hint} Or give the path of a folder with a game.yaml."
no_file:
  what: There is no file “{name}”.
  mend: Check the spelling, or put the file in the game’s folder.
outside:
  what: “{name}” leads outside the game’s folder.
  mend: Copy the file itself into that folder, and name it from there.
unreadable:
  what: "It cannot be read: {cause}."
  mend: Close any program that locks it, and check that you may read it.
changed:
  what: This copy of a game’s file has been changed.
  mend: Start a new game.
big_file:
  what: The file is larger than {most} MB.
  mend: Shorten it, or split it into several decks.
big_pack:
  what: The decks are larger than {most} MB together.
  mend: Leave some out.
many_pictures:
  what: The game has more than {most} pictures.
  mend: Leave some out.
workbook:
  what: "This is no workbook that can be read: it is damaged, or another kind of file."
  mend: Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.
big_workbook:
  what: Unpacked, this workbook is far larger than a deck can be. One cell far from the others is enough for that.
  mend: Copy just the cards into a new workbook, or save their sheet as CSV.
no_reader:
  what: The part of Tabellone that reads workbooks did not start.
  mend: Install Tabellone again, or save the cards as CSV.
password:
  what: The workbook is locked with a password.
  mend: Save a copy without one.
encoding:
  what: This is not text.
  mend: Save it again as UTF-8.
tab:
  what: The line is indented with a tab.
  mend: Use spaces.
yaml:
  what: "This is not valid YAML: {cause}."
  mend: "Check the indentation and the brackets, here and just above. A text with “: ” in it, or that starts with a brace or a quote, needs \"quotation marks\" around all of it."
documents:
  what: A second document starts here.
  mend: Remove the line of three dashes above.
many_values:
  what: The file holds more than {most} values, or too much text, counting each alias in full.
  mend: Shorten it, or split it.
deep:
  what: It is nested more than {most} levels deep.
  mend: Flatten it.
alias:
  what: “{name}” refers to nothing that is complete above it.
  mend: If it is a text that starts with *, put it in "quotation marks".
brace:
  what: A text starts with a brace or a bracket.
  mend: Put "quotation marks" around all of it.
number_sign:
  what: "YAML takes the # here for the start of a comment."
  mend: "Put \"quotation marks\" around the text. If it is a comment, put a space after the #."
twice:
  what: “{name}” appears twice, here and on line {line}.
  mend: Remove or rename one of them.
newer:
  what: Format {number} needs a newer Tabellone; this one reads {known}.
  mend: Update Tabellone.
no_format:
  what: The file does not give its format.
  mend: "Add the line “format: {number}” at the top."
no_keys:
  what: The file has no keys and values.
  mend: "Start it with “format: {number}”. A deck in plain text needs a name that ends in .txt."
unknown_key:
  what: Unknown key “{name}”.
  mend: "{hint}"
missing:
  what: “{name}” is missing.
  mend: Add it here.
choice:
  what: “{name}” cannot be “{value}”.
  mend: "{hint}"
shape:
  what: “{name}” cannot be “{value}”.
  mend: It needs {shape}.
too_low:
  what: “{name}” is too low.
  mend: Make it {bound} or more.
too_high:
  what: “{name}” is too high.
  mend: Make it {bound} or less.
too_few:
  what: “{name}” has too few entries.
  mend: Give it at least {bound}.
too_many:
  what: “{name}” has too many entries.
  mend: Keep it to {bound}.
long_text:
  what: “{name}” is longer than {bound} characters.
  mend: Shorten it.
empty_text:
  what: “{name}” is empty.
  mend: Write something, or remove it.
language:
  what: Unknown language “{code}”.
  mend: "{hint} If it is part of a text, put that in \"quotation marks\"."
broken_off:
  what: The text breaks off at “{code}”.
  mend: One with a comma or a brace needs "quotation marks" here.
color:
  what: “{value}” is not a colour.
  mend: "{hint} Or write one as \"#ff8800\"."
effect:
  what: Unknown effect “{value}”.
  mend: "{hint}"
effect_value:
  what: The effect “{name}” needs a value.
  mend: "Write a colon and a space after it, as in “move: +2”."
one_effect:
  what: Each item of “do” must be exactly one effect.
  mend: "List them one by one, as in [move: +2, throw_again]."
zero:
  what: An effect of 0 does nothing.
  mend: Remove it, or give another number.
perform:
  what: Only a card can be performed.
  mend: Use “draw” with a deck here.
needs_couples:
  what: “{name}” is only for couples.
  mend: "Write “couples: true” under “players”, or remove it."
no_teams:
  what: "Teams cannot play a game that has couples, “endings”, “starter: chosen” or “agree”."
  mend: Remove “teams” from “players”.
needs_few:
  what: “{name}” is for {most} players at most, who are not couples.
  mend: "Write “couples: false” and “max: {most}” under “players”, or remove it."
needs_meter:
  what: This moves the meter, but the game has none.
  mend: Add “meter”, with a “title” and a “top”.
no_counter:
  what: There is no counter called “{name}”.
  mend: "{hint} They are named under “counters”."
amount:
  what: “{count} {counter}” is not the name of a counter.
  mend: "Put the name first, in braces: {{counter}: {count}}."
same_icon:
  what: Two counters look alike, since both have the icon {icon}.
  mend: Give each an “icon” of its own.
needs_prize:
  what: This moves the prize, but the game has none.
  mend: Add “prize”, with a “title” and a “do”.
no_condition:
  what: This “if” has no condition.
  mend: Give it “has” or “place”.
two_limits:
  what: Both “round_limit” and “minutes” say how long the game lasts.
  mend: Remove one of them.
not_in_a_team:
  what: “{name}” picks one winner, but with “endings” all win or lose together.
  mend: Remove one of them.
no_last_round:
  what: “{name}” never happens, since the game has no last round.
  mend: Add “round_limit” or “minutes”.
no_ending:
  what: The track is a loop with no finish, so the game would never end.
  mend: Add “round_limit”, “minutes” or a “win” effect, or give a square the class “finish”.
bad_next:
  what: "A “next” of square {number} leads to no other square: “{value}”."
  mend: Pick an object of the “path” layer for it, or type a square’s number.
many_ways:
  what: More than {most} ways lead out of square {number}.
  mend: Spread them over two forks.
no_next:
  what: Nothing follows square {number}, and it is not the finish.
  mend: Give it a property called “next”.
no_way_there:
  what: No way leads to square {numbers}.
  mend: A square with a “next” no longer leads to the following number, so add that as “next 2”.
endings:
  what: A team’s race needs a “meter”, and an ending for both “meter” and “finish”.
  mend: Add what is missing, or remove “endings”.
no_top:
  what: The meter has no “top” for {number} players.
  mend: Add one, or give a single number for all.
min_max:
  what: “min” is more than “max”.
  mend: Change one of them.
throw:
  what: "That cannot be thrown with “dice: {dice}”."
  mend: Give one number for each die. Doubles need two dice or more.
option_taken:
  what: “{name}” is the name of a built-in option.
  mend: Choose another.
no_base:
  what: There is no game “{name}” to extend.
  mend: "{hint}"
extends_loop:
  what: These files extend each other, or more than {most} in a row.
  mend: End the chain at a shipped game, or at a file with no “extends”.
map_or_boards:
  what: A race needs either “map” or “boards”.
  mend: "Keep one of them, such as “map: board.tmx”."
no_deck:
  what: There is no deck “{name}” to use here.
  mend: "{hint} Decks are listed under “decks”."
file_or_cards:
  what: A deck needs either a “file” or its “cards”.
  mend: Keep one of them.
not_inherited:
  what: There is no inherited deck “{name}” to add to.
  mend: "{hint} “add” is for a deck of the game named by “extends”. A new deck takes a “file” or its “cards”."
add_or_replace:
  what: The deck “{name}” is both replaced and added to.
  mend: Keep only “add” to play with the inherited cards too, or only “file” or “cards” to play without them.
nothing_added:
  what: There is no card in “{name}” to add.
  mend: Write one there, or remove “add”.
file_as_card:
  what: “{name}” looks like a file, but in a list it would be the text of a card.
  mend: "“add” takes either one file or a list of cards. For the file, write “add: {name}”."
big_deck:
  what: With what is added, the deck “{name}” has more than {most} cards.
  mend: Add fewer, or replace the deck.
empty_deck:
  what: The deck “{name}” is empty.
  mend: Add a card.
no_friendly:
  what: The deck “{name}” has no friendly card.
  mend: Add one, since that level can always be chosen.
two_letters:
  what: Declarations are dealt in pairs, and there is only one friendly card.
  mend: Add another.
two_uses:
  what: The deck “{name}” cannot serve both “{first}” and “{second}”.
  mend: Give each a deck of its own.
text_or_questions:
  what: A card needs either “text” or “questions”.
  mend: Give it one of them.
out_of_place:
  what: This card has “{name}”, but its deck is used by “{use}”, which takes none.
  mend: Remove it, or use the deck with another effect, such as “quiz”.
no_answer:
  what: A quiz card needs an “answer”, alone or with either “wrong” answers or “options”.
  mend: Give it the right answer, and one of those at most.
no_choices:
  what: This card has no wrong answers, but the deck “{name}” is asked of everybody, who must have choices to pick from.
  mend: Give it at least one “wrong” answer, or move it to a deck that is asked of one player.
not_an_option:
  what: The answer “{value}” is none of the options.
  mend: Write it as it is there, or give its letter. If the options are only the wrong answers, call them “wrong”.
two_readings:
  what: "The answers can be read in two ways: here, “{value}” may mean “{first}” or “{second}”."
  mend: "Say which in their heading: “Answer text”, “Answer letter”, “Answer from 1” or “Answer from 0”."
mixed_readings:
  what: The rows name their answers in different ways, so “{value}” may mean “{first}” or “{second}”.
  mend: "Write them all in one way: as the option’s own words, its letter, or its number."
answer_twice:
  what: The answer “{value}” is among the choices twice.
  mend: Change one of them.
seconds:
  what: The languages name different numbers of seconds.
  mend: Make them agree, or give “seconds”.
placeholder:
  what: "{name} names nobody on this card."
  mend: "{hint}"
no_placeholders:
  what: "{name} would be shown as it is: names are filled in only on cards."
  mend: Remove it.
no_header:
  what: No row names the columns, so it is unclear what they hold.
  mend: Add a first row with “text” over the cards. For a plain list with a card on each line, end the file’s name in .txt.
no_answer_column:
  what: This deck is a quiz, but no headings say where its questions and their right answers are.
  mend: Add a first row with “Question”, “Answer”, and “Wrong 1” or “Option 1” and so on. In a plain list, put a tab between each question and its answer.
unread_options:
  what: "The answers are letters or numbers, but no column is headed as an option. Not read: {names}."
  mend: "Head the options “Option 1”, “Option 2” and so on. If there are none, start those headings with #."
column:
  what: Unknown column “{name}”.
  mend: "{hint} One whose heading starts with # or “notes” is not read."
passed_over:
  what: The column “{name}” is passed over.
  mend: The game has no use for it.
column_twice:
  what: Two columns both mean “{name}”.
  mend: Remove or rename one of them.
many_columns:
  what: The row has more than {most} columns.
  mend: Remove those that are not needed.
no_text:
  what: The row with “{value}” has no question or text.
  mend: Write one, or remove the row.
stray_cell:
  what: “{value}” is in a column with no heading.
  mend: Name the column. If it is the rest of a text with a comma or a semicolon, put that text in "quotation marks".
quotes:
  what: A quotation mark opens a cell on this row, and does not close it.
  mend: Close it, and double any quotation marks inside the cell.
json:
  what: "This is not valid JSON: {cause}."
  mend: Check the commas, the quotes and the brackets, here and just above.
no_records:
  what: This JSON holds no questions.
  mend: It needs a list of objects, each with a “question” and its “answer”.
aiken:
  what: “{value}” does not fit into a question with options and an answer.
  mend: "Write the question, then its options as “A.”, “B.” and so on, one on each line, and then “ANSWER: B”."
kind:
  what: Unknown kind of square “{name}”.
  mend: "{hint} Kinds are listed under “squares”."
like_loop:
  what: These kinds are “like” each other in a circle.
  mend: Describe one of them in full.
at_number:
  what: “{name}” is not the number of a square.
  mend: Under “at”, write one number for each square.
no_square:
  what: "There is no square {number}: the board ends at {last}."
  mend: Give a lower number, or add squares to the map.
no_path:
  what: The map has no object layer “{name}” with squares on it.
  mend: In Tiled, choose Layer > New > Object Layer, call it “{name}”, and place a point or an ellipse for each square.
short_path:
  what: The layer “{name}” has fewer than {least} squares.
  mend: Add some.
many_squares:
  what: The path has more than {most} squares.
  mend: Shorten it.
many_places:
  what: The podium has more than {most} places.
  mend: Remove this one.
unnumbered:
  what: This object in “{layer}” is named “{name}”, and needs a number from {first} up.
  mend: Set its Name in Tiled, or move it to another layer.
repeat:
  what: This object and object {other} are both named {number}.
  mend: Give each a number of its own.
gap:
  what: "“{layer}” has a gap before this object: none is named {numbers}."
  mend: Add what is missing, or number them again.
no_start:
  what: "“{layer}” has no start: no object is named {numbers}."
  mend: Pieces begin on 0, so add a square with that name.
unreachable:
  what: "The finish cannot be reached: no piece gets past square {number}."
  mend: Look at the squares that send pieces back, and at “dice” and “finish”.
dead_end:
  what: The finish cannot be reached from square {numbers}.
  mend: Let that square move the piece on, or change “dice” or “finish”.
loop:
  what: "These squares send a piece round in a loop: {numbers}."
  mend: "Change one of them, or write “chain: no”."
endless_deck:
  what: Every card of “{name}” draws another, in a loop.
  mend: Add a card that does not.
no_fit:
  what: The text “{value}” cannot fit on screen, and its end would be cut off.
  mend: Shorten it to about {most} characters.
icon:
  what: The icon “{value}” is not one emoji.
  mend: Paste a single emoji, or name a file under “picture”.
layer:
  what: The map needs an object layer “{layer}” with squares named {first} to {last}, once each.
  mend: Start from the shipped map of Partners.
card_uses:
  what: A card needs one or two uses.
  mend: Choose from “steps” (not 0), “enters”, “split” and “swaps”.
only_use:
  what: A card with “split” or “swaps” can have no other use.
  mend: Make two cards of it.
card_name:
  what: The card’s name, “{name}”, is not one word.
  mend: Remove the spaces.
few_cards:
  what: Three deals need {needed} cards, and there are {number}.
  mend: Raise some counts.
endless_deal:
  what: No game could end with these cards.
  mend: Keep one that enters, and one that goes a single step.
pin:
  what: This is no PIN.
  mend: "Leave it empty, and run: tabellone kiosk --set-pin"
kiosk_option:
  what: "{reason}"
  mend: Correct it, or remove the line.
needs_free_text:
  what: With own-letters, what visitors write is shown on the screen, and free_text does not allow that.
  mend: "Remove the option, or add “free_text: yes”."
too_bold:
  what: “{name}” is above highest_level, which is {level}.
  mend: Remove it, or raise highest_level.
