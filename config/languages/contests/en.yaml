no_press: No press
seconds: "{whole}.{tenths}{rest} s"
percent: "{count}%"
practice: Practice
heat: Heat {number} of {count}
press_when_ready: Press your button when you are ready!
tap_when_ready: Tap anywhere when you are ready!
look_at_the_tv: Eyes on the TV!
wins:
  one: "{names} wins!"
  other: "{names} win!"
many_win: "{count} share the win!"
nobody_wins: Nobody wins!
quick_draw:
  title: Quick draw
  rule: Press as soon as the target pops up, and for nothing else.
  early: Too early
  late: Too slow
  shot: Shot {number} of {count}
clock:
  title: Hidden clock
  rule: Count the seconds in your head, and press when the hand reaches the star.
  seconds: seconds
  watch: Watch the hand…
  count_on: Keep counting!
  who: Who was closest?
balloon:
  title: Balloon
  rule: Press to tie your balloon as late as you dare, before the big one bursts.
  number: Balloon {number} of {count}
  burst: Burst
rope:
  title: Skipping rope
  rule: "Press to jump over the rope: trip twice, and you are out."
  jump: Jump!
  faster: Faster!
  skips:
    one: 1 skip
    other: "{count} skips"
geese:
  title: Count the geese
  rule: Press once for each goose, and for nothing else.
  counted:
    one: 1 goose
    other: "{count} geese"
doors:
  title: Pick a door
  rule: Press while the light is on a rich door that nobody else will pick.
  crowded: Crowded!
  coins:
    one: 1 coin
    other: "{count} coins"
