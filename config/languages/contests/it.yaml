no_press: Nessun tocco
too_early: Troppo presto
seconds: "{whole},{tenths}{rest} s"
percent: "{count}%"
practice: Prova
heat: Batteria {number} di {count}
press_when_ready: Premi il tuo tasto quando ci sei!
tap_when_ready: Tocca lo schermo quando ci sei!
look_at_the_tv: Occhi sulla TV!
wins:
  one: Vince {names}!
  other: Vincono {names}!
many_win: Vincono in {count}!
nobody_wins: Non vince nessuno!
quick_draw:
  title: Tiro a segno
  rule: Premi appena spunta il bersaglio, e non prima.
clock:
  title: Orologio nascosto
  rule: Conta a mente e premi quando la lancetta arriva alla stella.
balloon:
  title: Palloncino
  rule: Premi per annodare il palloncino, più gonfio che puoi, prima che scoppi.
  burst: Scoppiato
rope:
  title: Salto della corda
  rule: Premi per saltare la corda. Al secondo inciampo sei fuori.
  skips:
    one: 1 salto
    other: "{count} salti"
geese:
  title: Conta le oche
  rule: Premi una volta per ogni oca, e solo per le oche.
  counted:
    one: 1 oca
    other: "{count} oche"
doors:
  title: Scegli una porta
  rule: Premi quando la luce è su una porta che nessun altro sceglierà.
  alone: In esclusiva
  shared: Condivisa
