no_press: Nessun tocco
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
  rule: Premi appena spunta il bersaglio, e solo per il bersaglio.
  early: In anticipo
  late: In ritardo
  shot: Tiro {number} di {count}
clock:
  title: Orologio nascosto
  rule: Conta i secondi a mente e premi quando la lancetta arriva alla stella.
  seconds: secondi
  watch: Guarda la lancetta…
  count_on: Continua a contare!
  who: Chi ci è andato più vicino?
balloon:
  title: Palloncino
  rule: Premi per annodare il palloncino all’ultimo, prima che scoppi quello grande.
  number: Palloncino {number} di {count}
  burst: Scoppiato
rope:
  title: Salto della corda
  rule: "Premi per saltare la corda: al secondo inciampo sei fuori."
  jump: Salta!
  faster: Più veloce!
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
  rule: Premi quando si illumina una porta ricca che nessun altro sceglierà.
  crowded: Troppi!
  coins:
    one: 1 moneta
    other: "{count} monete"
