title: Præmieoverrækkelsen
counting: "Vi tæller: {what}"
tie: Det står lige!
sum: det hele tilsammen
skip: Vis resultatet
many_win: "{count} deler sejren!"
by_most: Flest {icon}
by_tie: Lige mange {tied}, men flest {icon}
by_sum: Flest i alt
last_round: Det er sidste runde. Derefter tælles der op.
last_round_help: Runde {number} bliver den sidste. Derefter vinder den, der har samlet mest.
last_round_most: Runde {number} bliver den sidste. Derefter vinder den, der har flest {icon}.
length:
  one: 1 runde
  other: "{count} runder"
summary:
  players: "{count} spillere"
  couples: "{count} par"
  teams: "{count} hold"
  practice: Træning
  line: "{who} · {rounds} · cirka {minutes} minutter"
how:
  contest: Alle er med i en kort dyst med én knap hver.
