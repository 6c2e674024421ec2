# A quiz for a class in teams. Every throw leads to a question, which all of them answer against the clock.
format: 1
title: Class Quiz
tagline: Every team answers every question. The most stars wins.
music: oca
map: board.tmx
road: none

players: {teams: yes, max: 6}
minutes: {short: 8, normal: 15}
seconds_per_turn: 45

counters:
  stars: ⭐
most_wins: stars

decks:
  questions: {file: questions.csv, title: Questions, icon: 💡, color: blue}

squares:
  question:
    color: blue
    do: [quiz: {deck: questions, who: everybody, right: [gain: stars]}]
  quick:
    title: Only ten seconds!
    icon: ⚡
    color: purple
    do: [quiz: {deck: questions, who: everybody, seconds: 10, right: [gain: stars]}]
  double:
    title: Double stars!
    icon: 🌟
    color: red
    do: [quiz: {deck: questions, who: everybody, right: [gain: {stars: 2}]}]
  start: {like: question, icon: 🏫, color: white}

after_last_round:
  - quiz: {deck: questions, who: everybody, right: [gain: {stars: 3}]}
