name: Team {piece}
tag: "{count} teams · {minutes} min"
all_play: Everybody, in {count} teams
summary: "{count} teams · {squares} squares · about {minutes} minutes"
tip: Choose a team to move somebody to another.
who_moves: Who changes team?
where_to: Which team does {name} join?
own_piece: A piece of their own
yours: You are in {team}.
yours_with: You are in {team}, with {names}.
join_help: A latecomer takes over from a bot, or takes a free piece, or else joins the smallest team.
leave_help: Mark everyone who goes. A bot plays on only for the last of a team.
play_on: The others play on.
no_name: “{entry}” lacks a name. Write teams as Anna+Bo+Cy,Dan+Eva.
too_many: There is room for {count} people.
practice:
  summary: Practice · {squares} squares · about {minutes} minutes
  line: Practise alone
  help: The others are removed.
  friend: an imaginary friend
  held: Nobody can free {couple}, so the wait is only {count} turns.
  finished: "{couple} made it!"
  stopped: Well practised, {couple}!
