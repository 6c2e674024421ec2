format: 1
map: board.tmx
decks: {cards: {file: d.txt}}
squares: {task: {do: [draw: cards]}}
at: {1: task, 2: task, 3: task, 4: task, 5: task, 6: task}
title: A game