no_press: Intet tryk
seconds: "{whole},{tenths}{rest} s"
percent: "{count} %"
practice: Øvelse
heat: Heat {number} af {count}
press_when_ready: Tryk på din knap, når du er klar!
tap_when_ready: Tryk hvor som helst, når du er klar!
look_at_the_tv: Se på tv’et!
wins:
  one: "{names} vinder!"
  other: "{names} vinder!"
many_win: "{count} deler sejren!"
nobody_wins: Ingen vinder!
quick_draw:
  title: Hurtigste skud
  rule: Tryk, så snart skiven dukker op, og kun for skiven.
  early: For tidligt
  late: For sent
  shot: Skud {number} af {count}
clock:
  title: Det skjulte ur
  rule: Tæl sekunderne i hovedet, og tryk, når viseren når stjernen.
  seconds: sekunder
  watch: Hold øje med viseren…
  count_on: Tæl videre!
  who: Hvem kom tættest på?
balloon:
  title: Ballonen
  rule: Tryk for at binde din ballon, så sent du tør, før den store springer.
  number: Ballon {number} af {count}
  burst: Sprang
rope:
  title: Sjippetov
  rule: "Tryk for at hoppe over tovet: snubler du to gange, er du ude."
  jump: Hop!
  faster: Hurtigere!
  skips:
    one: 1 hop
    other: "{count} hop"
geese:
  title: Tæl gæssene
  rule: Tryk én gang for hver gås, og kun for gæs.
  counted:
    one: 1 gås
    other: "{count} gæs"
doors:
  title: Vælg en dør
  rule: Tryk, mens lyset er på en rig dør, som ingen andre vælger.
  crowded: For mange!
  coins:
    one: 1 mønt
    other: "{count} mønter"
