name: Hold {piece}
tag: "{count} hold · {minutes} min."
all_play: Alle, på {count} hold
summary: "{count} hold · {squares} felter · cirka {minutes} minutter"
tip: Vælg et hold for at flytte nogen til et andet.
who_moves: Hvem skifter hold?
where_to: Hvilket hold skal {name} på?
own_piece: Sin egen brik
yours: Du er på {team}.
yours_with: Du er på {team} med {names}.
join_help: Den, der kommer sent, tager over for en bot, får en ledig brik eller kommer på det mindste hold.
leave_help: Markér alle, der går. En bot spiller kun videre for den sidste på et hold.
play_on: De andre spiller videre.
no_name: “{entry}” mangler et navn. Skriv hold som Anna+Bo+Cy,Dan+Eva.
too_many: Der er plads til {count} personer.
practice:
  summary: Træning · {squares} felter · cirka {minutes} minutter
  line: Træn alene
  help: De andre fjernes.
  friend: en fantasiven
  held: Ingen kan befri {couple}, så ventetiden er kun {count} ture.
  finished: "{couple} klarede det!"
  stopped: Godt trænet, {couple}!
