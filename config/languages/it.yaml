# The console's words in Italian. Every language has the same keys and the same {placeholders}.
# `one` and `other` are the forms for a {count} of one and of anything else.

language:
  name: Italiano

list:
  and: "{first} e {second}"
  couple: "{first} & {second}"
  comma: "{first}, {second}"
  also: "{first} · {second}"

common:
  done: Fatto
  yes: Sì
  no: No

key:
  enter: Invio
  backspace: Backspace
  escape: Esc
  tab: Tab
  hold_2: Tieni 2

hint:
  choose: Scegli
  select: OK
  back: Indietro
  menu: Menu
  help: Aiuto
  hurry: "Tieni: più veloce"

title:
  tagline: Giochi da tavolo per far festa in TV
  play: Gioca
  quit: Esci

confirm:
  quit:
    question: Chiudere Tabellone?
    no: No, resta
    yes: Sì, esci
  abandon:
    question: Abbandonare la partita?
    no: No, continua a giocare
    yes: Sì, torna allo scaffale

settings:
  title: Impostazioni
  language: Lingua
  speed: Velocità
  music: Musica
  effects: Effetti sonori
  volume: "{level} su {full}"
  screen: Schermo
  windowed: Finestra
  full_screen: Schermo intero

speed:
  relaxed: Tranquilla
  normal: Normale
  fast: Veloce
  instant: Istantanea

shelf:
  title: A che cosa giochiamo?
  couples: Da {min} a {max} coppie
  minutes: Da {min} a {max} minuti

lobby:
  title: Chi gioca?
  tip: Scegliete una coppia per scrivere i nomi, oppure tenete i soprannomi e via.
  start: Via!
  add: Nuova coppia
  add_bots: Coppia di bot
  summary: "{couples} coppie · {squares} caselle · circa {minutes} minuti"
  level: "Carte: {level}"

couple:
  title: Coppia {number}
  holder_help: Scrivi un nome. ⭐ tiene la pedina per tutta la partita.
  partner_help: Scrivi un nome. 💙 può cambiare coppia strada facendo.
  piece: Pedina
  played_by: Giocano
  people: Persone
  bots: Bot
  bots_help: I bot giocano da soli e si scambiano solo tra loro.
  add_third: Aggiungi una terza persona
  remove_third: Togli la terza persona
  third_help: Se siete dispari. 💙 e 💙 giocano le carte a turno.
  remove: Togli questa coppia
  holder: Ha la pedina
  partner: Partner

name:
  title: Come ti chiami?
  case: Aa
  space: Spazio
  delete: Cancella

how:
  title: Come si gioca
  next: Avanti
  close: Chiudi
  turn_page: Sfoglia
  begin: Si parte!
  more: Altre regole

options:
  title: Opzioni
  board:
    title: Tabellone
    auto: "Automatico: {board}"
  level:
    title: Carte
    friendly: Amichevoli
    friendly_help: Baci al volo, sulla mano, sulla guancia. Per qualsiasi compagnia.
    romantic: Romantiche
    romantic_help: "In più: balli lenti, sguardi e baci teneri."
    daring: Audaci
    daring_help: "In più: flirt sfacciati e baci veri. Nulla di esplicito, e si può passare."
  swaps:
    title: Scambi agli incontri
    on: Sempre
    on_help: Le coppie che si incontrano su una casella cambiano partner.
    once: Uno per giro
    once_help: Agli incontri, al massimo uno scambio per giro.
    off: Mai
    off_help: Le coppie condividono le caselle senza scambi.
  last-declaration:
    title: Ultima dichiarazione
    off: No
    off_help: Sul podio si sale con chi si vuole.
    on: Sì
    on_help: Chi arriva sul podio con la coppia di partenza deve fare un’ultima dichiarazione.

play:
  mashing: Piano! Aspetta un attimo, poi premi una volta.
  turn: Tocca a voi, {couple}
  choose: A te la scelta, {names}
  decide: Decidono le due coppie
  over: La corsa è finita
  round: Giro {number}
  last_round: Ultimo giro!
  needs: Serve un {count} esatto
  square: Casella {square}
  continue: Avanti
  bots: 🤖 Giocano {couple}
  couple: "{couple}"

prompt:
  throw: "{couple}, tirate il dado."
  trade: "{couple}, con chi fate cambio di posto?"
  trade_note: Si spostano solo le pedine. Le coppie restano come sono.
  swap: "{first} e {second}, cambiate coppia!"
  declare: "{holder}, a chi vuoi dichiararti?"
  last_declaration: "{holder}, un’ultima dichiarazione! A chi?"
  declare_note: Se la tua lettera anonima è la preferita, scatta lo scambio.
  now_with: con {holder}
  pick: "{chosen}, quale lettera ti conquista?"

option:
  throw: Tira
  done: Fatto!
  exchange: Altra carta
  pass: Passo
  swap: Scambio!
  stay: Restiamo così
  declare: "{name}"
  trade: "{couple}, alla casella {square}"

card:
  kiss: 💋 {giver} bacia {receiver}
  start_clock: Via al tempo
  time_up: Stop!

reveal:
  note: Una è di {first} e una di {second}. Nessuno sa quale.
  suspense: "{chosen} ha scelto la lettera di…"

effect:
  forward:
    one: Avanti di 1 casella
    other: Avanti di {count} caselle
  back:
    one: Indietro di 1 casella
    other: Indietro di {count} caselle
  skip:
    one: Saltate un turno
    other: Saltate {count} turni
  throw_again: Tirate ancora!
  trade:
    leader: Cambio di posto con chi è in testa
    last: Cambio di posto con l’ultima coppia
    ahead: Cambio di posto con chi vi precede
    behind: Cambio di posto con chi vi segue
    choice: Cambio di posto con chi volete

shout:
  skipped: "{couple} saltano il turno"
  bounced: Troppo! Si torna indietro
  no_trade: Nessun cambio possibile
  met: Ma guarda chi si vede!
  no_post: Oggi niente posta. Godetevi la luna!

place:
  1: Primo posto
  2: Secondo posto
  3: Terzo posto

news:
  welcome: Seguite le frecce fino al podio. Tirate il dado per partire!
  thrown: "{couple} hanno fatto {pips}."
  moved: "{couple}: avanti di {count}, fino alla casella {square}."
  went_back: "{couple}: indietro di {count}, fino alla casella {square}."
  bounced: "{couple} rimbalzano indietro alla casella {square}."
  drew: "{couple} hanno pescato una carta."
  performed: Un applauso per {couple}!
  passed: La corsa continua.
  will_skip: "{couple} salteranno il prossimo turno."
  skipped: "{couple} hanno saltato un turno."
  again: "{couple} tirano di nuovo."
  traded: "{couple} al posto di {other}."
  no_trade: "{couple} restano dove sono."
  met: "{couple} incontrano {other}."
  swapped: "{first} e {second} hanno cambiato coppia!"
  declared: "{holder} vuole conquistare {chosen}!"
  won_over: "{author} ha conquistato {chosen}!"
  faithful: "{chosen} ha scelto di nuovo {author}!"
  placed: "{place} per {couple}!"
  last_round: È l’ultimo giro. Poi i posti liberi vanno a chi è più avanti.
  race_on: Si corre fino al podio.
  joined: Diamo il benvenuto a {names}!
  left: A presto, {names}!
  together: "Ora insieme: {couple}"
  regrouped: Ci sono {count} nuove coppie.

pause:
  title: Pausa
  resume: Torna al gioco
  last_round: Ultimo giro
  last_round_help: Il giro {number} diventa l’ultimo. Poi i posti liberi vanno a chi è più avanti.
  abandon: Abbandona la partita

comfort:
  title: Preferenze
  help: Ogni coppia può fissare i propri limiti. Il gioco li rispetta senza dire nulla.
  pick: Quale coppia?
  for: "{couple}"
  with: con {names}
  stay: Restare insieme
  stay_help: Con Sì, niente scambi né dichiarazioni per questa coppia.
  no_kisses: Saltare i baci
  no_kisses_help: Con Sì, le caselle Bacio danno un’altra carta, anche dopo uno scambio.
  milder: Carte più leggere
  mildest: Questa partita usa già le carte più leggere.

join:
  title: Nuovi arrivi
  help: Chi arriva tardi parte alla pari con l’ultima pedina.
  who: Arriva
  couple: Una coppia
  one: Una persona
  one_help: Fa coppia con la terza persona di un trio, oppure si unisce all’ultima coppia.
  confirm: Entra in gara

leave:
  title: Qualcuno va via
  pick: Chi va via?
  help: Segnate chi va via. Chi resta senza partner forma una nuova coppia.
  confirm:
    one: Saluta 1 persona
    other: Saluta {count} persone
  ends_game: "Resterebbero troppo poche coppie: la partita finisce qui."

ceremony:
  title: E sul podio…
  winners: Vincono {couple}!
  story: E ora, chi sta con chi?
  came_with: Ha iniziato con
  leaves_with: Ha finito con
  alone: nessuno
  again: Gioca ancora
  shelf: Scaffale dei giochi

piece:
  fox: Volpe
  frog: Rana
  octopus: Polpo
  whale: Balena
  lemon: Limone
  owl: Gufo
  strawberry: Fragola
  ghost: Fantasma
  cactus: Cactus
  bear: Orso
  moka: Moka
  bat: Pipistrello

nicknames:
  fox: Cacio, Pepe
  frog: Pasta, Pesto
  octopus: Aglio, Olio
  whale: Latte, Biscotto
  lemon: Zenzero, Cannella
  owl: Luna, Cometa
  strawberry: Panna, Fragola
  ghost: Dolcetto, Scherzetto
  cactus: Taco, Salsa
  bear: Pane, Miele
  moka: Caffè, Cornetto
  bat: Tuono, Lampo
  third: Oliva

bot_names:
  fox: Bip, Bop
  frog: Zig, Zag
  octopus: Ping, Pong
  whale: Bit, Byte
  lemon: Volt, Watt
  owl: Tic, Tac
  strawberry: Pixel, Voxel
  ghost: Din, Don
  cactus: Vite, Bullone
  bear: Flip, Flop
  moka: Clic, Clac
  bat: Radar, Sonar

warning:
  settings_unsaved: "Impossibile salvare le impostazioni: valgono solo fino all’uscita."
  settings_newer: Le impostazioni sono di un Tabellone più recente. Restano intatte e non vengono usate.
  settings_damaged: "Le impostazioni erano danneggiate: sono state messe da parte come {file}."

refused:
  over: La partita è finita.
  stale: Quella domanda non è più aperta.
  answer: Non è tra le risposte possibili, oppure non tocca a quella persona.
  undo: Non c’è nulla da annullare.
  command: Questo gioco non prevede un comando del genere.
  join: Si entra in coppia, oppure una persona alla volta.
  full: "La corsa è al completo: c’è posto per {count} coppie."
  not_racing: Può andare via solo chi è ancora in gara.
  everyone: Non resterebbe nessuno. Abbandonate la partita dal menu.
  alone: "{name} non avrebbe nessuno con cui correre."
  bots: Il numero di bot deve essere 0 o più.
  no_name: In «{entry}» manca un nome. Le coppie si scrivono Anna+Bo,Carla+Dan e un trio A+B+C.
  no_partner: «{name}» non ha partner. Le coppie si scrivono Anna+Bo,Carla+Dan e un trio A+B+C.
  crowd: "«{entry}»: troppe persone per una pedina. Una coppia è A+B e un trio A+B+C."
  trios: È ammesso un solo trio (A+B+C). Due trii fanno tre coppie.
  couples: Servono da {min} a {max} coppie, bot compresi, non {count}.
  option: "L’opzione «{name}» non esiste. Le opzioni sono: {allowed}."
  choice: "L’opzione «{name}» non può valere «{value}». I valori sono: {allowed}."
  display: Non c’è uno schermo su cui disegnare ({cause}). Avvia Tabellone da un desktop, oppure imposta SDL_VIDEODRIVER=dummy per eseguirlo senza immagini.
