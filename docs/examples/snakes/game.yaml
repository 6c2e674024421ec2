# Snakes and ladders. The map holds only the squares: a jump draws its own ladder or snake.
format: 1
title: Snakes and Ladders
tagline: Up the ladders, down the snakes, and exactly onto the last square.
music: oca
map: board.tmx
road: teal
finish: stay
rounds: 14

special_throws:
  - {throw: [6], title: A six!, do: [throw_again]}

squares:
  ladder: {title: A ladder!, color: green}
  snake: {title: A snake!, color: red}

at:
  3: {like: ladder, do: [jump: 17]}
  8: {like: ladder, do: [jump: 30]}
  25: {like: ladder, do: [jump: 44]}
  41: {like: ladder, do: [jump: 57]}
  19: {like: snake, do: [jump: 1]}
  34: {like: snake, do: [jump: 13]}
  51: {like: snake, do: [jump: 32]}
  58: {like: snake, do: [jump: 22]}
