format: 1
map: board.tmx
players: {couples: yes}
meeting: swap
title: A game