format: 1
map: board.tmx
decks: {q: {cards: [{text: Which city, answer: Rome, wrong: [Milan, Turin]}]}}
squares: {ask: {do: [quiz: {deck: q, right: [move: 7]}]}}
at: {1: ask, 2: ask, 3: ask, 4: ask, 5: ask, 6: ask}
title: A game