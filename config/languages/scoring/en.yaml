title: The prize-giving
counting: "Let’s count: {what}"
tie: It’s a tie!
sum: everything together
skip: Show the result
many_win: "{count} share the win!"
by_most: The most {icon}
by_tie: Level on {tied}, and ahead on {icon}
by_sum: The most in all
last_round: This is the last round. Then the counting begins.
last_round_help: Round {number} becomes the last. Whoever has collected the most then wins.
last_round_most: Round {number} becomes the last. Whoever has the most {icon} then wins.
length:
  one: 1 round
  other: "{count} rounds"
summary:
  players: "{count} players"
  couples: "{count} couples"
  teams: "{count} teams"
  practice: Practice
  line: "{who} · {rounds} · about {minutes} minutes"
how:
  contest: Everybody plays a short contest, with one button each.
