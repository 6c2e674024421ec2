# A wheel of trivia. In the map, a square's "next" properties make the forks and close the ring.
format: 1
title: Trivia Wheel
tagline: Win a badge of each colour, and take them all back to the hub.
music: venner
map: board.tmx
road: white
rounds: 12

counters:
  world: {icon: 🌍, most: 1}
  nature: {icon: 🌿, most: 1}
  arts: {icon: 🎨, most: 1}
  sport: {icon: ⚽, most: 1}

decks:
  world: {file: world.csv, icon: 🌍, color: blue}
  nature: {file: nature.csv, icon: 🌿, color: green}
  arts: {file: arts.csv, icon: 🎨, color: pink}
  sport: {file: sport.csv, icon: ⚽, color: orange}

squares:
  world: {do: [quiz: {deck: world, right: [gain: world]}]}
  nature: {do: [quiz: {deck: nature, right: [gain: nature]}]}
  arts: {do: [quiz: {deck: arts, right: [gain: arts]}]}
  sport: {do: [quiz: {deck: sport, right: [gain: sport]}]}
  again: {color: white, do: [throw_again]}
  hub:
    title: The hub
    icon: 🏆
    color: yellow
    passing:
      - if: {has: [world, nature, arts, sport], then: [win]}
