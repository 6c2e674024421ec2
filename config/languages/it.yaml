# The console's words in Italian. en.yaml says how the keys, {placeholders} and plural forms work.

language:
  name: Italiano

list:
  couple: " & "
  comma: ", "
  also: " · "
  then: " "
  or: " / "

common:
  done: Fatto
  yes: Sì
  no: No

key:
  enter: Invio
  backspace: Backspace
  escape: Esc
  tab: Tab
  shift: Maiusc
  hold: Tieni {button}
  space: Spazio
  control: Ctrl
  alt: Alt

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
  continue: Continua
  party: Festa!
  saved: Salvataggi
  one_game: Una partita
  new: Nuova festa

confirm:
  quit:
    question: Chiudere Tabellone?
    no: No, resta
    yes: Sì, esci
  abandon:
    question: Lasciare questa partita?
    no: No, continua a giocare
    yes: Buttala via
    keep: Tienila per dopo
  forget_seen:
    question: Dimenticare le carte già viste?
    no: No, lasciale in attesa
    yes: Sì, dimenticale
    note: Dalla prossima partita ogni carta può uscire per prima. Nessuna viene eliminata.
  restart:
    question: Ricominciare da capo?
    no: No, continua a giocare
    yes: Sì, butta via questa partita
  undo:
    question: Un segreto è stato svelato
    note: Annullare non fa dimenticare a nessuno una carta o una risposta.
    no: Lascia tutto com’è
    yes: Annulla lo stesso
  new_game:
    question: Iniziare una nuova partita?
    no: No, stiamo ancora giocando
    yes: Sì, cancella questa
  clear:
    question: Cancellare la partita dei visitatori?
    no: No, lasciala
    yes: Sì, cancellala
  reset:
    question: Azzerare i conteggi?
    no: No, tienili
    yes: Sì, riparti da zero
  clear_scores:
    question: Cancellare la classifica di oggi?
    no: No, tienila
    yes: Sì, cancellala
  leave_circus:
    question: Lasciare questa partita?
    no: No, continuiamo
    yes: Sì, lasciala
  remove_guest:
    question: Togliere {name}?
    no: No, lascia com’è
    yes: Sì, togli
  finale:
    question: Chiudere la serata?
    note: Il gran finale assegna i premi e scatta una foto. Poi la festa è finita.
    no: No, ancora una partita
    yes: Sì, al gran finale
  leave_contest:
    question: Abbandonare la gara?
    no: No, ricominciamo
    yes: Sì, abbandona
  leave_party:
    question: Uscire dalla festa?
    note: Una festa buttata via si porta dietro stelle, limiti e nomi nuovi.
    no: No, resta
    yes: Buttala via
  forget_person:
    question: Dimenticare {name}?
    note: Nome, stelle e limiti vengono cancellati.
    no: No, lascia così
    yes: Sì, dimentica
  phones_off:
    question: Spegnere i telefoni?
    note: Ogni ospite perde il posto e dovrà rientrare.
    no: No, lasciali accesi
    yes: Sì, spegnili
  address:
    question: Passare a un altro indirizzo?
    note: Ogni ospite dovrà inquadrare di nuovo il codice.
    no: No, resta qui
    yes: Sì, cambia

settings:
  title: Impostazioni
  language: Lingua
  speed: Velocità
  music: Musica
  effects: Effetti sonori
  volume: "Volume: {level} su {full}"
  screen: Schermo
  windowed: Modalità
  full_screen: Schermo intero
  language_help: La lingua dei menu, delle carte e delle domande.
  speed_help: La velocità di pedine e bot. Le carte aspettano comunque che le leggiate.
  larger_text: Testo più grande
  larger_text_help: Più facile da leggere dal fondo della stanza.
  reduced_motion: Meno movimento
  reduced_motion_help: Le pedine scivolano. Niente salti, giravolte o coriandoli.
  forget_seen: Dimentica le carte viste
  forget_seen_help: Le carte già viste aspettano che siano uscite tutte le altre.
  seen_cards:
    one: "{count} carta"
    other: "{count} carte"
  screen_help: Schermo intero, monitor, risoluzione e bordi dell’immagine.
  windowed_help: F11 la cambia in qualsiasi momento.
  in_a_window: Finestra
  display: Monitor
  display_help: Se hai collegato una TV, sceglila qui.
  display_value: "{number}: {width} × {height}"
  resolution: Risoluzione
  resolution_help: 720p è la più leggera per un computer piccolo. 2160p è la più nitida su una TV 4K.
  automatic: Automatica
  apply: Premi OK per applicare.

speed:
  relaxed: Tranquilla
  normal: Normale
  fast: Veloce
  instant: Istantanea

shelf:
  couples: Da {min} a {max} coppie
  minutes: Da {min} a {max} minuti
  teams: Da 1 a 4 persone, con i bot
  about: Circa {minutes} minuti
  browse: Altri giochi
  home_made: Una corsa fatta in casa. Tira, avanza e scopri che cosa riservano le caselle.
  broken:
    one: Questo gioco ha un problema nei suoi file, e per ora non si può giocare.
    other: Questo gioco ha {count} problemi nei suoi file, e per ora non si può giocare.
  needs_mending: Da sistemare
  see_problems: Che cosa non va?

lobby:
  title: "{game}: chi gioca?"
  tip: Scegliete una coppia per scrivere i nomi, oppure tenete i soprannomi e via.
  start: Via!
  add: Nuova coppia
  add_bots: Coppia di bot
  summary: "{couples} coppie · {squares} caselle · circa {minutes} minuti"
  level: "Carte: {level}"
  teams: "{sun} contro {moon} · circa {minutes} minuti"
  claim: Prenota un posto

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
  seat: Posto
  seat_value: Numero {number}
  seat_help: Si gioca in quest’ordine, in senso orario.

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
  too_late: Troppo tardi!
  fill: Riempitelo!
  race: La corsa
  throw:
    one: A turno tirate il dado e avanzate di altrettante caselle.
    other: A turno tirate {count} dadi e avanzate di altrettante caselle.
  aim:
    first: Vince chi arriva per primo al traguardo.
    podium: Chi arriva per primo sale sul podio.
    team: Si vince o si perde tutti insieme.
    meter: "Oppure chi fa per primo il pieno di: {meter}."
  squares: Le caselle
  chain: Una casella agisce quando ci si ferma, anche se ci si arriva da un’altra casella.
  no_chain: Una casella agisce se ci si arriva con i dadi, ma non per effetto di una carta o di un’altra casella.
  cards: Le carte
  reading: Leggete ogni carta ad alta voce e fate ciò che chiede. Chiunque può saltare una prova, senza penalità.
  questions: Ogni carta fa una domanda. Sotto vedi che cosa puoi vincere o perdere.
  meeting: Quando ci si incontra
  meetings:
    swap: Dal secondo giro, se vi fermate dove c’è un’altra coppia, 💙 e 💙 cambiano coppia.
    retreat: Chi finisce su una casella occupata torna dov’era all’inizio del turno.
    bump: Chi finisce su un’altra pedina la rimanda alla partenza.
    trade: Chi finisce su un’altra pedina la manda nella casella da cui arriva.
  finish: Il traguardo
  finishes:
    bounce: Serve il tiro esatto. I punti in più si contano all’indietro.
    stay: Serve il tiro esatto. Con troppi punti non ci si muove.
  draw: Pesca una carta.
  quiz: Rispondi a una domanda.
  agree: Rispondi come un’altra persona.
  declare: ⭐ può tentare una nuova conquista.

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
  difficulty:
    title: Difficoltà
    normal: Normale
    normal_help: Con sei risposte uguali su dieci si vince circa metà delle partite.
    easy: Facile
    easy_help: Un barometro più corto, per le nuove amicizie.
    hard: Difficile
    hard_help: Un barometro più alto, per le amicizie di lunga data.
  open-questions:
    title: Domande aperte
    aloud: A voce
    aloud_help: Alle domande senza opzioni si risponde a voce, contando fino a tre.
    paper: Su carta
    paper_help: Le risposte si scrivono su carta o sul telefono e si mostrano insieme.
    off: Escluse
    off_help: Solo domande con opzioni.
  own-letters:
    title: Lettere scritte da voi
    off: No
    off_help: Le dichiarazioni vengono dal mazzo.
    on: Sì
    on_help: Due rivali col telefono hanno 45 secondi per scrivere. Le parole compaiono così come sono, e puoi toglierle.
  read-aloud:
    title: Lettere lette ad alta voce
    off: No
    off_help: Le due lettere compaiono in TV.
    on: Sì
    on_help: Le lettere arrivano prima al telefono di chi le leggerà ad alta voce, senza sapere di chi sono.
  play-along:
    title: Giocano tutti
    auto: Automatico
    auto_help: Con almeno due dispositivi, chi ha un telefono o un pad tutto suo fa il tifo e indovina tra un turno e l’altro.
    on: Sì
    on_help: Chi ha un telefono o un pad tutto suo fa il tifo e indovina. La partita non cambia.
    off: No
    off_help: Risponde solo chi è di turno.
  either-friend:
    title: Scelta libera in tre
    off: No
    off_help: In tre, si risponde sempre con chi siede a sinistra.
    on: Sì
    on_help: In tre, si può scegliere liberamente con chi rispondere.
  length:
    title: Durata
    full: Intera
    full_help: Tutte e quattro le pedine partono da casa.
    short: Breve
    short_help: Si comincia con due pedine già arrivate e una già fuori.
    page_title: Partita breve
    page: Si comincia con due pedine nella corsia d’arrivo, una sulla casella di partenza e una a casa. Ne restano solo due a testa a cui far fare il giro.
  spare-partner:
    title: Squadra al sicuro
    off: No
    off_help: Una pedina sola della tua squadra torna a casa, se ci arrivi sopra.
    on: Sì
    on_help: Le pedine di una squadra condividono la casella senza danni.
    page_title: A casa!
    page: Se arrivi su una pedina avversaria sola, la mandi a casa. Con la tua squadra dividi la casella. Due dello stesso colore sono al sicuro, e a casa va l’avversario che ci finisce sopra.
  bounce:
    title: Rimbalzo in corsia
    off: No
    off_help: Una carta troppo alta per la corsia non può muovere quella pedina.
    on: Sì
    on_help: I passi in più si fanno all’indietro, come nel gioco in scatola.
    page_title: La corsia d’arrivo
    page: Se la corsia finisce, i passi in più si fanno all’indietro, senza sorpassare le tue pedine lì dentro. Quando sono dentro tutte e quattro, muovi quelle di chi gioca con te.
  exact-goal:
    title: Arrivo esatto
    off: No
    off_help: Una pedina può fermarsi prima nella corsia, e avanzare poi.
    on: Sì
    on_help: Si entra solo sull’ultima casella libera, e lì si resta.
    page_title: La corsia d’arrivo
    page: Una pedina entra in corsia solo se arriva esattamente sull’ultima casella libera, e non si muove più. Quando sono dentro tutte e quattro, muovi quelle di chi gioca con te.
  gave_way: «{name}» non è compatibile, e ora è su No.
  hands:
    title: Carte in mano
    hidden: Coperte
    hidden_help: Si sbircia la propria mano mentre gli altri non guardano.
    open: Scoperte
    open_help: Tutti vedono le carte di tutti. Più rapido, e ottimo per imparare.
  bots:
    title: Bot
    normal: Normali
    normal_help: Fanno la mossa che sembra migliore.
    random: A caso
    random_help: Fanno una mossa qualsiasi.
    strong: Forti
    strong_help: Pianificano la mano, valutano i rischi e aiutano la squadra.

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
  starting: Chi inizia?
  draw: "Nessuno può muovere: pareggio!"
  to_go: "{count} al traguardo"

prompt:
  throw: "{couple}, tirate il dado."
  throw_dice: "{couple}, tirate i dadi."
  trade: "{couple}, con chi fate cambio di posto?"
  trade_note: Si spostano solo le pedine. Le coppie restano come sono.
  swap: "{first} e {second} cambiano coppia?"
  declare: "{holder}, a chi vuoi dichiararti?"
  last_declaration: "{holder}, un’ultima dichiarazione! A chi?"
  declare_note: Se la tua lettera anonima è la preferita, scatta lo scambio.
  now_with: con {holder}
  pick: "{chosen}, quale lettera ti conquista?"
  starter: Chi è più giovane?
  starter_note: Sedetevi così. Inizia chi è più giovane, poi si va in senso orario.
  friend: "{player}, chi indovina la tua risposta?"
  friend_note: Scegli chi ti conosce meglio.
  question: "{reader}, scegli una domanda e leggila"
  only_question: "{reader}, leggi la domanda"
  question_note: Risponderanno {player} e {friend}.
  judge: "{friend}, le risposte erano uguali?"
  give: "{name}, cedi una carta a {partner}"
  play: "{name}, gioca una carta"
  verdict: "{couple}: risposta giusta?"
  go_on: È tutto al suo posto?
  take_third: "{name} può unirsi a voi, in tre?"
  give_up_third: La vostra terza persona può fare coppia con {name}?
  way: "{couple}, dove si va?"

option:
  throw: Tira
  done: Fatto!
  exchange: Altra carta
  pass: Passo
  swap: Scambio!
  stay: Restiamo così
  trade: "{couple}, alla casella {square}"
  name: "{name}"
  card: "{card}"
  agree: Uguali!
  differ: Diverse
  dice: Decida il dado
  show_answer: Mostra la risposta
  not_typed: La dico a voce
  right: Giusto!
  wrong: Sbagliato
  welcome: Sì, volentieri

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
  meter_up: "{meter} +{count}"
  meter_down: "{meter} −{count}"
  jump: Alla casella {square}
  jump_to_start: Si torna alla partenza
  repeat_throw: Di nuovo lo stesso tiro
  hold: Fermi finché non arriva un’altra pedina
  hold_for:
    one: Fermi per 1 turno al massimo
    other: Fermi per {count} turni al massimo

shout:
  skipped: "{couple} saltano il turno"
  bounced: Troppo! Si torna indietro
  no_trade: Nessun cambio possibile
  met: Ma guarda chi si vede!
  no_post: Oggi niente posta. Godetevi la luna!
  swaps: "Scambi: {rule}"
  overshot: Troppo! Non ci si muove
  taken: Occupato! Si torna indietro
  bumped: Largo!
  still_held: "{couple}: pedina ancora bloccata"
  freed: Via libera per {couple}!
  cut_short: Gira la testa! Per questo tiro basta

place:
  1: Primo posto
  2: Secondo posto
  3: Terzo posto

news:
  welcome: Seguite le frecce fino al podio. Tirate per partire!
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
  back: "{name} è di nuovo qui!"
  took_over: "{name} prende il posto di {was}."
  together: "Ora insieme: {couple}"
  regrouped: Ci sono {count} nuove coppie.
  starter: Inizia {name}.
  highest: Inizia il tiro più alto
  reads: "{reader} pesca una carta su {player}"
  friend: "{friend} indovina che cosa risponde {player}"
  agreed: "{friend} e {player}: stessa risposta!"
  differed: "{friend} e {player}: risposte diverse."
  welcome_team: "{meter}: va riempito prima dell’arrivo!"
  jumped: "{couple}: alla casella {square}."
  displaced: "Incontro con {other}: si va alla casella {square}."
  overshot: "{couple}: tiro troppo alto, non ci si muove."
  held: "{couple}: pedina bloccata."
  freed: "{couple} in salvo con {other}!"
  asked: Una domanda per {couple}.
  right: "{couple}: risposta giusta!"
  wrong: "{couple}: risposta sbagliata."
  scored: "{meter}: {value} per {couple}."
  no_room: Stavolta {name} guarda dal divano.
  too_late: Tempo scaduto per {couple}.

pause:
  title: Pausa
  resume: Torna al gioco
  last_round: Ultimo giro
  last_round_help: Il giro {number} diventa l’ultimo. Poi i posti liberi vanno a chi è più avanti.
  abandon: Lascia la partita
  restart: Ricomincia
  undo: Annulla
  undo_help: "Annulla: {what}"
  undo_this: Annulla la mossa in corso.

comfort:
  title: Preferenze
  help: Ogni persona può fissare i propri limiti, in segreto. Il gioco li rispetta in silenzio.
  pick: I limiti di chi?
  stay: Restare insieme
  no_kisses: Saltare i baci
  swap: Gli scambi vanno bene
  kisses: I baci vanno bene
  levels:
    friendly: Solo amichevoli
    romantic: Al massimo romantiche
    daring: Tutte quante
  ask:
    stay_together: Ti va di cambiare coppia?
    skip_kisses: E i baci?
    level: Quali carte fanno per te?
    sign: "Infine, un segno segreto: quattro direzioni a scelta"
    thanks: Grazie!
  note:
    stay_together: Copri le mani e premi la direzione della tua risposta. Lo schermo non la mostra mai.
    skip_kisses: Senza baci, le caselle Bacio danno alla tua coppia un’altra carta.
    level: Le tue carte non saranno mai più audaci di quelle scelte per la partita.
    sign: Solo lo stesso segno può togliere questi limiti, così nessun altro può farlo.
    thanks: Le tue risposte valgono tutta la sera, e nessuno può vederle.
  milder: Carte più leggere

join:
  title: Nuovi arrivi
  help: Chi arriva tardi parte alla pari con l’ultima pedina.
  who: Arriva
  couple: Una coppia
  one: Una persona
  one_help: Fa coppia con la terza persona di un trio, oppure si unisce all’ultima coppia.
  confirm: Entra in gara
  back: "Torna {name}"
  back_help: Chi torna riprende la sua pedina dal bot.

leave:
  title: Qualcuno va via
  pick: Chi va via?
  help: Segnate chi va via. Chi resta senza partner forma una nuova coppia.
  team_help: Segnate chi va via. L’obiettivo si adatta alla squadra più piccola.
  stand_in:
    one: Un bot giocherà per {name}.
    other: I bot giocheranno per queste {count} persone.
  confirm:
    one: Saluta 1 persona
    other: Saluta {count} persone
  ends_game: "Resterebbero troppo poche coppie: la partita finisce qui."

stars:
  title:
    one: Le prime stelle della serata
    other: Le stelle dopo {count} partite
  first:
    one: "{names} è in testa!"
    other: "{names} sono in testa!"
  many: In testa ci sono {count} persone!
  everybody: Testa a testa!
  onward: Avanti

finale:
  goes_to: E va a…
  most_stars: La corona della serata
  first:
    one: "{names} vince la serata!"
    other: "{names} vincono la serata!"
  many: La serata si vince in {count}!
  everybody: Stasera vincono tutti!
  with_stars:
    one: Con {count} stella
    other: Con {count} stelle
  cheese: Tutti in posa, sorridete!
  picture: La nostra serata, {date}
  saving: Salvataggio della foto…
  saved: La foto è salvata come {file} in
  not_saved: Impossibile salvare la foto nella cartella qui sotto. Fotografate lo schermo!
  done: Buonanotte

awards:
  figure: "{figure} {unit}"
  comeback:
    title: Razzo della rimonta
    for: La rimonta più grande
    unit: caselle rimontate
    quip: Mai avuto dubbi. O quasi.
  oracle:
    title: L’oracolo
    for: Più pronostici azzeccati
    unit:
      one: pronostico giusto
      other: pronostici giusti
    quip: Aveva previsto tutto, dal divano.
  ringmaster:
    title: Stella del circo
    for: Più gare vinte
    unit:
      one: gara vinta
      other: gare vinte
    quip: Un solo pulsante, e nervi d’acciaio.
  mind_reader:
    title: Sfera di cristallo
    for: Più risposte indovinate sugli amici
    unit: risposte indovinate
    quip: Attenti a cosa pensate, qui dentro.
  bulldozer:
    title: Palla da bowling
    for: Più pedine avversarie mandate a casa
    unit: pedine rispedite
    quip: Niente di personale, s’intende.
  professor:
    title: Pozzo di scienza
    for: Più risposte giuste nei quiz
    unit: risposte giuste
    quip: Ora sappiamo a chi telefonare.
  crab:
    title: Passo del gambero
    for: Più caselle percorse all’indietro
    unit: caselle all’indietro
    quip: Certe caselle meritano una seconda visita.
  sixes:
    title: Polso d’oro
    for: Più sei ai dadi
    unit: volte il sei
    quip: Abbiamo controllato i dadi. Due volte.
  sleeper:
    title: Dolce far niente
    for: Più turni di sosta su una casella
    unit: turni di sosta
    quip: Qualcuno doveva pur scaldare la casella.
  homebody:
    title: Casa dolce casa
    for: Più ritorni a casa
    unit: ritorni a casa
    quip: E ogni volta si riparte col sorriso.
  snail:
    title: Chi va piano
    for: I tiri più bassi
    unit: di media a dado
    quip: Che fretta c’è, in così buona compagnia?
  open_book:
    title: Libro aperto
    for: Più risposte che gli amici sapevano già
    unit: risposte già note
    quip: Gli amici sanno tutto, e sono venuti lo stesso.
  brakes:
    title: Senza freni
    for: Più tiri oltre il traguardo
    unit: tiri troppo lunghi
    quip: Il traguardo era proprio lì!
  ones:
    title: Piccoli passi
    for: Più uno ai dadi
    unit: volte l’uno
    quip: Un passo alla volta, alla lettera.
  hot_hand:
    title: Mano calda
    for: I tiri più alti
    unit: di media a dado
    quip: Fate raffreddare i dadi prima di metterli via.
  marathon:
    title: Gambe da maratona
    for: Più passi fatti a Partners
    unit: passi
    quip: Quelle pedine si meritano un pediluvio.

ceremony:
  title: E sul podio…
  winners: Vincono {couple}!
  story: E ora, chi sta con chi?
  came_with: Ha iniziato con
  leaves_with: Ha finito con
  alone: nessuno
  again: Gioca ancora
  shelf: Scaffale dei giochi
  knew: Chi conosce meglio chi?
  pair: "{friend} conosce {player}"
  score: "{agreed} su {asked}"
  no_questions: Questa volta nessuna risposta uguale.
  runners_up: "{couple}: {count} su 8 in corsia."
  draw: Pareggio!
  stuck: Nessuno può più andare avanti.
  rounds:
    one: In un solo giro
    other: Dopo {count} giri
  team_wins: Vincono {team}!
  by_meter: "{meter}: il pieno prima di tutti"
  by_position: Più avanti di tutti alla fine
  by_finish: Al traguardo prima di tutti
  all_in:
    one: Tutte e otto le pedine in corsia, in una sola mano.
    other: Tutte e otto le pedine in corsia, in {count} mani.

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
  fox-crown: Regina Volpe
  frog-pirate: Rana Pirata
  octopus-wizard: Mago Polpo
  whale-topper: Lady Balena
  lemon-cowboy: Limone Cowboy
  owl-viking: Gufo Vichingo
  strawberry-topper: Lady Fragola
  ghost-pirate: Spettro Pirata
  cactus-cowboy: Cactus Cowboy
  bear-viking: Orso Vichingo
  moka-cowboy: Moka Sceriffa
  bat-crown: Re Pipistrello
  fox-pirate: Volpe Pirata
  frog-crown: Regina Rana
  octopus-pirate: Polpo Pirata
  whale-crown: Regina Balena
  lemon-wizard: Mago Limone
  owl-wizard: Mago Gufo
  strawberry-crown: Regina Fragola
  ghost-topper: Lord Fantasma
  cactus-wizard: Mago Cactus
  bear-cowboy: Orso Sceriffo
  moka-viking: Moka Vichinga
  bat-topper: Conte Vampiro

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
  seen_unsaved: "Impossibile salvare l’elenco delle carte viste: le modifiche valgono fino all’uscita."
  seen_newer: L’elenco delle carte viste è di un Tabellone più recente. Resta intatto e non viene usato.
  seen_damaged: "L’elenco delle carte viste era danneggiato: è stato messo da parte come {file}."
  disk_full: "Non salvata: disco pieno"
  unsaved: "Non salvata: errore di scrittura"
  save_damaged: "L’ultimo salvataggio era danneggiato: si riparte da quello precedente."

refused:
  over: La partita è finita.
  stale: Quella domanda non è più aperta.
  answer: Non è tra le risposte possibili, oppure non tocca a quella persona.
  undo: Non c’è nulla da annullare.
  command: Questo gioco non prevede un comando del genere.
  join: Si entra in coppia, oppure una persona alla volta.
  team: A partita iniziata la squadra non si allarga. Chi arriva gioca la prossima.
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
  players: Servono da {min} a {max} partecipanti, bot compresi, non {count}.
  exactly: Servono esattamente {max} partecipanti, bot compresi, non {count}.
  clash: "{first} non si può combinare con {second}. Scegli una delle due opzioni."
  one_name: "«{entry}» non è un nome solo. Qui non ci sono coppie: scrivi Anna,Bo,Carla."
  position: Una posizione è fatta di quattro gruppi di quattro caselle, come H,H,H,S/H,H,H,H/H,H,H,H/H,H,H,H.
  place: La casella «{name}» non esiste. Usa H, S, da 0 a 55 o da G1 a G4.
  shared: Quelle pedine non possono stare tutte su {name}.
  case: Un caso è POSIZIONE POSTO CARTA, seguito da eventuali opzioni.
  word: "«{name}» non è tra: {allowed}."
  line: "riga {number}: {reason}"
  flag: "{flag} vale solo per giochi come {game}."
  levels: "--levels vuole due valori tra {allowed}, come strong,normal."
  nothing_saved: Non c’è nessuna partita da continuare.
  save_in_use: Quella partita è in corso in un’altra finestra di Tabellone.
  save_newer: Quella partita è stata salvata da un Tabellone più recente e resta intatta. Aggiorna Tabellone per continuarla.
  save_damaged: Tutti i salvataggi di quella partita sono danneggiati. Sono stati messi da parte in {folder}
  save_content: La copia del tabellone e delle carte di quella partita è inutilizzabile. {cause}
  logo: Impossibile leggere il logo {file} ({cause}). Usa un PNG, un JPEG o un SVG.
  pin: Un PIN ha da 4 a 12 cifre. Non è cambiato niente.
  pins_differ: I due PIN non coincidono. Non è cambiato niente.
  unwritable: "Impossibile scrivere {file}: {cause}."
  kiosk_running: C’è già un chiosco in funzione per questo utente. Ferma prima quello.
  no_quiz: --correct vale solo per i giochi con un quiz.
  not_empty: "{folder} contiene già qualcosa e non è stata toccata. Indica una cartella nuova o vuota."
  picture_name: "{file} deve finire in .png o .jpg."
  own_picture: "{file} è un’immagine usata dal tabellone stesso. Scegli un altro nome."

friend:
  left: Non puoi scegliere chi siede alla tua sinistra.
  right: Non puoi scegliere chi siede alla tua destra.

seating:
  left: A sinistra
  right: A destra
  opposite: Di fronte
  you: Tocca a te
  reads: Legge la carta
  barred: 🚫 {place}

blind:
  turn: Risponde {name}. {other}, non guardare!
  together: Rispondete in segreto
  hint: La tua risposta
  wait: Non guardare
  thinking: Ci pensa…
  locked: Risposta data
  open: Domanda aperta
  aloud: Pensate a una risposta. Al tre, ditela insieme.
  paper: Scrivete la risposta. Al tre, mostratela insieme.
  count: Conta fino a tre
  how: Premi la direzione della tua risposta.
  truth: "{name} risponde"
  guess: "{name} indovina"
  alike: Stessa risposta!
  unlike: Non proprio. Ora lo sapete!
  suspense: Le risposte ci sono…

meter:
  reading: "{value} / {top}"
  to_go:
    one: 1 casella alla sconfitta
    other: "{count} caselle alla sconfitta"
  now: "{meter}: {value} su {top}"
  almost: Ancora un passo…
  full: Pieno fino in cima!
  rescaled: "Ora l’obiettivo è {top}, e siete a {value}."
  name: Contatore

solo:
  join:
    help: Chi arriva tardi sostituisce un bot, oppure parte alla pari con l’ultima pedina.
  leave:
    help: Segnate chi va via. Al suo posto continua un bot.
  refused:
    full: "La corsa è al completo: c’è posto per {count} persone."
  play:
    turn: Tocca a te, {couple}
    bots: 🤖 Gioca {couple}
  prompt:
    throw: "{couple}, tira il dado."
    throw_dice: "{couple}, tira i dadi."
    trade: "{couple}, con chi cambi posto?"
    trade_note: Le due pedine si scambiano di casella.
  news:
    welcome: Segui le frecce. Vince chi arriva per primo!
    thrown: "{couple} ha fatto {pips}."
    bounced: "{couple} rimbalza indietro alla casella {square}."
    drew: "{couple} ha pescato una carta."
    will_skip: "{couple} salterà il prossimo turno."
    skipped: "{couple} ha saltato un turno."
    again: "{couple} tira di nuovo."
    no_trade: "{couple} resta dov’è."
    last_round: È l’ultimo giro. Poi vince chi è più avanti.
    race_on: Si continua come prima.
  lobby:
    add: Un’altra persona
    add_bots: Aggiungi un bot
    tip: Scegli una pedina per scrivere il nome. Un tasto su un altro pad prenota un posto.
    summary: In {couples} · {squares} caselle · circa {minutes} minuti
  couple:
    title: Posto {number}
    holder: Nome
    holder_help: Scrivi un nome, oppure tieni quello della pedina.
    people: Una persona
    bots: Un bot
    played_by: Gioca
    bots_help: Un bot gioca da solo e vede solo ciò che spetta al suo posto.
    remove: Togli dal gioco
  shelf:
    couples: Da {min} a {max} persone
  ceremony:
    winners: Vince {couple}!
  shout:
    skipped: "{couple} salta il turno"
  pause:
    last_round_help: Il giro {number} diventa l’ultimo. Poi vince chi è più avanti.
  effect:
    skip:
      one: Salta un turno
      other: Salta {count} turni
    throw_again: Tira ancora!
    trade:
      leader: Cambio di posto con chi è in testa
      last: Cambio di posto con chi è in coda
      ahead: Cambio di posto con chi ti precede
      behind: Cambio di posto con chi ti segue
      choice: Cambio di posto con chi vuoi

devices:
  title: Controller
  line: Controller
  any: Qualsiasi
  keyboard: Tastiera
  pad: Pad {number}
  short_pad: 🎮 {number}
  help: Conferma con il controller a cui assegnare il posto. Conferma di nuovo per liberarlo.
  pause_help: Guarda quale controller ha ogni posto, o prendine uno.
  not_yours: Tocca a {names}, su un altro controller. Si può cambiare dal menu.

peek:
  title: Sbircia una mano
  help: Guarda le tue carte tra un turno e l’altro, mentre gli altri non guardano.
  whose: Di chi è la mano?
  look_away: Può guardare solo {name}!
  hold: "Tieni: sbircia"
  show: Mostra le carte
  gift: Ricevuta
  empty: Nessuna carta fino alla prossima mano.
  give: Cedi
  play: Gioca
  hide: Nascondi
  only: 👀 Guarda solo {name}!

use:
  forward: avanti di {count}
  back: indietro di {count}
  enter: esci di casa
  split: dividi {count} passi tra le pedine
  swap: scambia due pedine sole
  passing: "{use}, anche oltre un blocco"
  either: "{first}, oppure {second}"
  card: "Questa carta: {use}."

hindrance:
  none_home: "Non giocabile: non ci sono pedine a casa."
  none_out: "Non giocabile: nessuna pedina è ancora uscita."
  no_pair: "Non giocabile: servono due pedine sole sul percorso."
  blockade: "Non giocabile: c’è un blocco sulla strada."
  none_on_track: "Non giocabile: nessuna pedina è sul percorso."
  no_way_back: "Non giocabile: in corsia non si torna indietro."
  too_far: "Non giocabile: sono troppi passi per la corsia."
  own_piece: "Non giocabile: una pedina in corsia sbarra la strada."
  not_deepest: "Non giocabile: non arriva all’ultima casella libera."
  steps_left: "Non giocabile: non c’è spazio per tutti e {count} i passi."
  blockade_and_lane: "Non giocabile: c’è un blocco, o il conto in corsia non torna."
  lane: "Non giocabile: il conto in corsia non torna."

advice:
  ask: Consiglio
  line: 💡 {why}
  wins: Vince la partita!
  hits: Manda a casa {victims}.
  goal: Porta una pedina al sicuro in corsia.
  enter: Fa uscire una pedina.
  deeper: Porta una pedina più avanti in corsia.
  swap_ahead: Lo scambio avvicina la tua squadra all’arrivo.
  swap_back: Lo scambio fa arretrare l’altra squadra.
  short_cut: "Scorciatoia: arretrando, la pedina è quasi all’arrivo."
  pair: Forma una coppia, che è al sicuro.
  closer: Avvicina una pedina all’arrivo.
  loses: La squadra perde una pedina, ma non si vede di meglio.
  only: È la tua unica mossa.
  least_bad: Non fa guadagnare nulla, ma non si vede di meglio.

gift_advice:
  wins: Con questa {name} potrebbe vincere la partita.
  hits: "{name} potrebbe mandare a casa un avversario."
  goal: Con questa {name} potrebbe entrare in corsia.
  enter: Con questa {name} potrebbe far uscire una pedina.
  useful: A {name} può servire.
  unplayable: Per ora non puoi giocarla.
  spare: Passando questa, la squadra ci perde meno.

move:
  which: "{name}, scegli la mossa"
  left:
    one: "{name}, resta 1 passo"
    other: "{name}, restano {count} passi"
  first: Scegli la prima pedina da scambiare.
  swap: "{first} e {second} si scambiano di posto."
  enter: "{name} esce di casa."
  forward: "{name} avanza di {count}."
  back: "{name} arretra di {count}."
  lane: "{name} avanza di {count}, in corsia."
  bounce: "{name} finisce la corsia e torna indietro."
  hits: "{name} manda a casa {victims}!"
  own_goal: "{name} finisce su una coppia protetta e torna a casa!"
  piece: Pedina
  steps: Passi
  go: Muovi
  swap_own: "{name}: due pedine uguali, quindi non cambia nulla."
  hits_partner: "Ahi: {name} manda a casa {victims}, della sua squadra!"
  preview: "Se la giochi: {what}"

deal:
  dealt: "{name} distribuisce. Ognuno passa una carta a chi ha di fronte."
  exchanged: Le carte sono state scambiate.
  exchange: Si scambia una carta
  discarded: "{name} non può giocare e scarta la mano."
  helping: "{name} ha finito e ora muove per {partner}!"
  no_heart: "A {name} serve un ❤️ per uscire: scarta la mano."
  score: "{count}/8"

simulate:
  played: "{game}, seme {seed}. Partite: {games}, in {seconds} s."
  length: Una partita dura in media {mean} turni; nove su dieci ne durano da {low} a {high}.
  wins: "Vittorie, con margine d’errore al 95%:"
  team: Squadra {number} ({level})
  everybody: Tutti insieme
  agree: Due persone rispondono allo stesso modo nel {percent}% dei casi.
  draws: Pareggi
  minutes: Tra persone sono circa {minutes} minuti (da {low} a {high}), a {seconds} s per turno, in {rounds} giri.
  correct: Il {percent}% delle domande del quiz ha risposta giusta.
  heat: Dove si fermano le pedine
  heat_note: Arrivi su ogni casella in {per} partite, da {count} partite
  about: Con persone vere, una partita dura circa {minutes} minuti.
  rarely: Di rado
  often: Spesso

overscan:
  title: Bordi dell’immagine
  help: Per le TV che tagliano i bordi.
  how: Allarga il margine finché vedi tutti e quattro gli angoli dorati.
  margin: Margine
  value: "{percent}%"

controls:
  title: Tasti e pulsanti
  help: Scegli che cosa fa ogni tasto o pulsante.
  for: Controller
  keyboard: Tastiera
  pad: Gamepad
  stick: Joystick arcade
  keyboard_help: Scegli una riga e premi il nuovo tasto. Se è già in uso, i due si scambiano.
  pad_help: Vale per tutti i gamepad. La levetta sinistra muove sempre.
  stick_help: Per joystick e pad di marca sconosciuta. Bastano due pulsanti.
  reset: Ripristina
  press_key: Premi il nuovo tasto per
  press_button: Premi il nuovo pulsante per
  wait: Per lasciarlo com’è, basta aspettare.
  needed: Quel pulsante serve per OK o Indietro.
  unusable: Quel tasto non si può usare.
  taken: È già «{button}». Premilo di nuovo per scambiarli, o aspetta.

button:
  confirm: OK, tira
  back: Indietro
  peek: Sbircia
  hurry: Più veloce
  pause: Menu
  help: Aiuto
  up: Su
  down: Giù
  left: Sinistra
  right: Destra

log:
  title: Ultime mosse
  empty: Non è ancora successo niente.
  earlier: Precedenti
  latest: Più recenti
  renamed: "{was} ora si chiama {name}."
  forfeited: Il turno di {name} è stato saltato.
  put: "{name}: ora sulla casella {square}."
  piece_put: Una pedina di {name} è stata spostata a mano.
  dealt: "{name} ha dato le carte."
  to_bot: Ora un bot gioca per {name}.
  to_person: Ora una persona gioca per {name}.
  undone: "↩️ Annullato: {what}"
  choice: L’ultima scelta.
  change: Una modifica fatta dal menu.

host:
  title: Strumenti di regia
  help: "Risolvi un dubbio: sposta una pedina, salta un turno, cambia chi gioca. Tutto si può annullare."
  move: Sposta una pedina
  move_help: Mettila dove decidete insieme. Lì non succede altro.
  which_piece: Quale pedina? {name}
  where_to: Dove va? {name}
  at_home: In casa
  at_start: Sulla sua casella di partenza
  in_lane: Casella {number} della sua corsia
  from_start:
    one: A 1 passo dalla sua partenza
    other: A {count} passi dalla sua partenza
  meter: Sposta il barometro
  meter_help: Scegli con sinistra e destra, poi premi OK.
  meter_wins: In cima, la partita è vinta.
  skip: Salta questo turno
  skip_help: Il turno di {name} finisce qui.
  rename: Cambia un nome
  rename_help: Per un errore di battitura, o per chi prende il posto di un altro.
  rename_whom: Il nome di chi?
  bots: Bot o persona
  bots_help: Un bot può tenere il posto di chi si allontana.
  bots_how: Scegli un posto per darlo a un bot, o per riprenderlo.

gone:
  whose: Manca il controller di {names}
  how: La partita è in pausa. Ricollegalo, oppure prendi un pad libero o la tastiera, e premi OK su quello.
  shared: Il controller si è scollegato
  shared_how: La partita è in pausa. Ricollegalo, o usane un altro, e premi OK.
  take: Prendi questo posto
  share: Lascialo a qualsiasi controller
  taken: Quel controller ha già un posto.

saves:
  unknown: Illeggibile

pad_test:
  title: Prova i pad
  help: Guarda come risponde ogni pulsante e levetta.
  note: Un pulsante sempre acceso è bloccato. Una levetta ferma fuori centro è usurata.
  none: Nessun pad collegato. Collegane uno e comparirà qui.
  rumble: Vibrazione
  leave: Tieni per uscire

terminal:
  no_such_display: "Al momento non c’è il monitor {number}: ce ne sono {count}. Finché non compare si usa il primo."
  running: Il chiosco è in funzione. Ctrl+C qui lo ferma.
  no_pin: "Non c’è un PIN: il menu dell’operatore resta bloccato e dal suo schermo non si esce dal chiosco. Impostalo con: tabellone kiosk --set-pin"
  set_now: Impostare un PIN adesso? [S/n]
  new_pin: "Nuovo PIN, da 4 a 12 cifre:"
  again: "Di nuovo:"
  pin_set: Il PIN è impostato, in {file}. Tieni premuto Esc o Start per tre secondi per inserirlo.

kiosk:
  language: 🌍 Lingua
  minutes: "{min}–{max} min"
  players:
    one: 1 giocatore
    other: "{count} giocatori"
  couples:
    one: 1 coppia
    other: "{count} coppie"
  invitation: Premi un pulsante per giocare!
  offer: Vuoi giocare tu? Inizia una nuova partita
  still_there: State ancora giocando?
  stay: Premete un pulsante per continuare. Altrimenti la partita viene cancellata.
  about: "{minutes} min"

circus:
  title: Circo
  players: Da 1 a {count} giocatori
  tagline: Tre gare lampo con un solo pulsante. Riesci a fare il record del giorno?
  today: Le tre gare di oggi
  how: Basta un pulsante, e prima si fa una prova. Ogni gara vale fino a 1000 punti. In quanti giocate?
  after: Dopo la gara {number} di {count}
  total: Totale
  next: "Prossima: {name}"
  points:
    one: 1 punto
    other: "{count} punti"
  among_the_best: Tra i migliori di oggi!
  initials: Le tue iniziali
  letter: Cambia lettera
  best: I migliori di oggi
  best_so_far: "Record di oggi: {count}"
  record: Record del giorno!
  place: Numero {number} di oggi!
  no_score: Riprova!
  to_beat: Sai fare di meglio?
  be_first: Apri tu la classifica!
  you: Tu
  no_options: Circo non ha opzioni.

quick_contest:
  button: Gara lampo
  stars: Le stelle finora
  nobody: Non c’è nessuno, o tutti saltano questa partita. Puoi cambiarlo in «Chi c’è?».
  too_few_buttons: Siete in troppi con troppo pochi pulsanti per una gara. Entrate dal telefono in «Chi c’è?», collegate altri controller, o fate saltare il giro a qualcuno.

operator:
  clear_scores: Cancella la classifica
  pin: PIN dell’operatore
  wait:
    one: PIN errato. Aspetta 1 secondo.
    other: PIN errato. Aspetta {count} secondi.
  no_pin: "Il menu dell’operatore è bloccato perché non c’è un PIN. Si imposta solo da terminale: tabellone kiosk --set-pin"
  title: Operatore
  all: Tutti i giochi
  started: Iniziate
  finished: Finite
  resume: Torna al chiosco
  clear: Cancella la partita
  reset: Azzera i conteggi
  quit: Ferma il chiosco

doctor:
  ok: ok
  note: nota
  problem: problema
  healthy: Nessun problema trovato.
  problems:
    one: Trovato 1 problema.
    other: Trovati {count} problemi.
  check_failed: Un controllo non è stato completato ({cause}).
  check_failed_mend: Risolvi prima gli altri problemi. Se questo resta, reinstalla Tabellone.
  no_library: Manca una libreria ({cause}), quindi non è stato controllato altro.
  no_library_mend: Esegui “pip install --force-reinstall -r requirements.txt” nell’ambiente di Tabellone, oppure elimina .venv e riavvia run.py. Se l’hai scaricato già pronto, estrailo di nuovo.
  versions: Python {python}, pygame-ce {pygame}, SDL {sdl}
  other_pygame: Questo è pygame {pygame}, ma a Tabellone serve pygame-ce.
  other_pygame_mend: Esegui “pip uninstall pygame” e poi “pip install --force-reinstall pygame-ce”.
  fonts: I caratteri ci sono.
  no_fonts: Un carattere non è leggibile ({cause}).
  no_fonts_mend: Esegui “pip install --force-reinstall -r requirements.txt” nell’ambiente di Tabellone, oppure elimina .venv e riavvia run.py. Se l’hai scaricato già pronto, estrailo di nuovo.
  icons: Le icone ci sono.
  no_icons: Mancano le icone.
  no_icons_mend: Esegui “pip install --force-reinstall -r requirements.txt” nell’ambiente di Tabellone, oppure elimina .venv e riavvia run.py. Se l’hai scaricato già pronto, estrailo di nuovo.
  assets: Tutti i {count} file di immagini e suoni sono in {folder}
  no_assets: "Mancanti o vuoti in {folder}: {files}"
  no_assets_mend: Prendili da una copia appena scaricata, oppure reinstalla Tabellone.
  display: "Monitor: il driver è {driver}."
  no_display: Non c’è un monitor su cui disegnare ({cause}).
  no_display_mend: Collega un monitor, accendilo e controlla SDL_VIDEODRIVER, se è impostata. Esegui il comando dal desktop; senza desktop, ferma il chiosco se è in funzione e vedi in docs/kiosk.md i pacchetti e i gruppi.
  unseen: "Monitor: il driver è {driver}, che non mostra nulla."
  unseen_mend: Togli SDL_VIDEODRIVER per vedere il gioco.
  screen: "Monitor {number}: {width} × {height} (--display {number})"
  remembered_screen: Il monitor memorizzato, il {number}, è presente.
  screen_gone: "Il monitor memorizzato, il {number}, non c’è: si usa il primo."
  screen_gone_mend: Collegalo e accendilo, oppure scegline un altro con --display N.
  sound: "Audio: il driver è {driver}."
  no_sound: "Non si apre nessun dispositivo audio: i giochi restano muti."
  no_sound_mend: Accendi la TV o le casse e sceglile nelle impostazioni audio del sistema. Su Linux senza desktop, aggiungi questo utente al gruppo “audio”.
  unheard: "Audio: il driver è dummy, che non riproduce nulla."
  unheard_mend: Togli SDL_AUDIODRIVER per sentire il gioco.
  pad: "Controller “{name}”: SDL ha una mappatura. GUID {guid}"
  unmapped_pad: "Controller “{name}”: SDL non ha una mappatura, quindi funziona come un semplice joystick. GUID {guid}"
  unmapped_pad_mend: Per giocare basta. Per usarlo come gamepad, aggiungi una riga per questo GUID a {file}
  no_pads: Nessun controller collegato. Basta una tastiera.
  no_pads_mend: Per usarne uno, collegalo o associalo e ripeti il comando.
  pads_failed: Non si possono usare i controller ({cause}). Tastiera e telefoni funzionano comunque.
  pads_failed_mend: Scollegali, riavvia il computer e ripeti questo comando.
  closed_pads: "Controller in {folder} che questo utente non può leggere: {devices}"
  closed_pads_mend: Esegui “sudo usermod -aG input UTENTE” con il nome di questo utente e accedi di nuovo.
  closed_devices: "Dispositivi in {folder} che questo utente non può leggere: {devices}"
  closed_devices_mend: Con un desktop è normale. Senza, o se manca un controller, esegui “sudo usermod -aG input UTENTE” e accedi di nuovo.
  no_mappings: Nessuna mappatura tua per i controller. Andrebbero in {file}
  mappings: "Righe usate di {file}: {count}"
  faulty_mappings: "Righe di {file} che non sono mappature e vengono saltate: {lines}"
  faulty_mappings_mend: "Correggile o eliminale. Una mappatura è una sola riga: GUID,nome,a:b0,b:b1 e così via."
  unreadable: "{file} non è leggibile."
  unreadable_mend: Rendilo un file leggibile da questo utente, oppure eliminalo.
  game: Il gioco {game} si carica.
  broken_game: "Il gioco {game} non si carica: {cause}"
  broken_game_mend: Annulla le modifiche ai suoi file, oppure reinstalla Tabellone.
  settings_folder: Cartella delle impostazioni
  data_folder: Cartella dei dati
  log_folder: Cartella dei log
  folder: "{purpose}: {folder} è scrivibile, con {free} MB liberi."
  unwritable: "{purpose}: {folder} non è scrivibile, quindi lì non si conserva nulla."
  unwritable_mend: Rendi {obstacle} una cartella scrivibile da questo utente, oppure indicane un’altra in TABELLONE_HOME.
  little_room: "{purpose}: {folder} ha solo {free} MB liberi."
  little_room_mend: Libera spazio su quel disco, oppure indica in TABELLONE_HOME una cartella su un altro.
  no_settings: "Non ci sono ancora impostazioni salvate: si usano quelle predefinite."
  settings: Le impostazioni in {file} sono a posto.
  newer_settings: Le impostazioni in {file} sono di un Tabellone più recente. Non vengono usate e le modifiche non si conservano.
  newer_settings_mend: Aggiorna Tabellone, oppure sposta quel file.
  damaged_settings: Le impostazioni in {file} sono danneggiate.
  damaged_settings_mend: Correggi o elimina il file. Altrimenti il prossimo avvio lo mette da parte e usa quelle predefinite.
  seen:
    one: "In {file} è ricordata {count} carta vista."
    other: "In {file} sono ricordate {count} carte viste."
  newer_seen: L’elenco delle carte viste in {file} è di un Tabellone più recente. Non viene usato, quindi le carte possono ripetersi.
  newer_seen_mend: Aggiorna Tabellone, oppure sposta quel file.
  damaged_seen: L’elenco delle carte viste in {file} è danneggiato.
  damaged_seen_mend: La prossima partita lo mette da parte e ne comincia uno nuovo. Le carte già viste potranno tornare.
  set_aside: "Danneggiati e già messi da parte: {files}"
  set_aside_mend: Non servono più e si possono eliminare. Se ne compaiono altri, controlla il disco.
  saves: "Partite in sospeso in {folder}: {count}"
  kiosk_saves: "Partite in sospeso del chiosco in {folder}: {count}"
  parties: "Feste in sospeso in {folder}: {count}"
  damaged_party: La festa in {file} è danneggiata.
  damaged_party_mend: Scegli Continua, che la mette da parte. Le stelle sono perse, ma una partita in corso può proseguire da sola.
  newer_party: La festa in {file} è stata salvata da un Tabellone più recente.
  newer_party_mend: Aggiorna Tabellone per continuarla.
  people: "Ospiti di altre feste in {file}: {count}"
  damaged_people: L’elenco degli ospiti in {file} è danneggiato.
  damaged_people_mend: La prossima festa lo mette da parte e ne comincia uno nuovo.
  newer_people: L’elenco degli ospiti in {file} è di un Tabellone più recente e non viene usato.
  newer_people_mend: Aggiorna Tabellone, oppure elimina il file.
  damaged_save: "Gli ultimi salvataggi in {folder} non sono leggibili: {files}"
  damaged_save_mend: "Continua la partita: vengono messi da parte e si riparte dal salvataggio precedente."
  lost_save: Nessun salvataggio in {folder} è leggibile.
  lost_save_mend: "Controlla che questo utente possa leggerli. Se sì, la partita è persa: elimina la sua cartella."
  newer_save: La partita in {folder} è stata salvata da un Tabellone più recente.
  newer_save_mend: Aggiorna Tabellone per continuarla.
  crashed_saves: "Le partite che bloccavano di continuo il chiosco sono da parte in {folder}: {games}"
  crashed_saves_mend: Inviale con il log in una segnalazione, oppure eliminale.
  kiosk: "Il file del chiosco è {file}. È valido e offre: {games}"
  broken_kiosk: "Il file del chiosco non è utilizzabile: {cause}"
  broken_kiosk_mend: Correggilo, oppure riparti da una copia di {example}
  logo: Il logo {file} è leggibile.
  broken_logo: Il logo {file} non è leggibile ({cause}).
  broken_logo_mend: Usa un PNG, un JPEG o un SVG, oppure lascia vuoto “logo”.
  pin: Il PIN dell’operatore è impostato.
  no_pin: "Il chiosco non ha un PIN: il menu dell’operatore resta bloccato."
  no_pin_mend: "Prima di avviare un chiosco, impostalo con: {command}"
  plain_pin: Il PIN dell’operatore è scritto in chiaro, visibile a chiunque apra il file.
  plain_pin_mend: "Salvalo come hash con: {command}"
  coppie: Il chiosco offre e mostra Coppie, che è per adulti.
  coppie_mend: Se possono esserci bambini, toglilo da “games” in {file}
  network: "Rete: nessuna porta viene aperta finché non si attivano i telefoni."
  packs: "I tuoi giochi in {folder}: {count}"
  broken_pack: "Il tuo gioco {game} non si carica. Problemi: {count}"
  broken_pack_mend: "Per vederli, esegui: tabellone check {game}"
  phones: "I telefoni troverebbero questo computer a: {addresses}"
  phones_mend: "Se nessuno riesce a entrare: forse sono su un’altra rete o sui dati mobili; un Wi-Fi per ospiti può isolare i dispositivi tra loro; oppure un firewall blocca la porta TCP {port}. Scegli l’indirizzo con --host."
  no_network: Questo computer non è in rete, quindi i telefoni non possono entrare. Ogni gioco funziona anche senza.
  no_network_mend: Collegalo al Wi-Fi dei telefoni, non a un’altra rete né a un Wi-Fi per ospiti che isola i dispositivi. Il firewall deve lasciar entrare la porta TCP {port}.
  busy_port: La porta consueta per i telefoni, {port}, è occupata.
  busy_port_mend: Chiudi il programma che la usa, o scegline un’altra con --port.

place_in:
  line: "{file}, riga {line}"
  object: "{file}, oggetto {id}"

quiz:
  aloud: Rispondi ad alta voce, poi scopri la soluzione.
  if_right: ✅ {what}
  if_wrong: ❌ {what}

problems:
  title:
    one: "{game}: 1 problema"
    other: "{game}: {count} problemi"
  page: "{number} di {count}"
  watching: Salva il file e il gioco si ricarica.
  reloaded: Ricaricato.

authoring:
  wrote: Scritto {file}
  made: Il tuo gioco è in {folder}. Modifica game.yaml e i mazzi con un editor qualsiasi, e la mappa in Tiled.
  watch: "Per vedere ogni modifica appena salvi: tabellone play {folder} --watch"
  shelve: Per averlo sullo scaffale, sposta la sua cartella in {folder}
  sound: "{game}: nessun problema. Caselle: {squares}. Carte: {cards}."

starter:
  title: Il mio gioco
  tagline: Una corsa in giardino, tra sfide e domande.
  challenge: Sfida
  quiz: Quiz
  short_cut: Una scorciatoia!
  nap: È l’ora del pisolino

phones:
  title: Telefoni
  help: I telefoni sullo stesso Wi-Fi possono prendere posto. Non serve un’app.
  tip: Inquadra il codice per giocare dal telefono.
  scan: Inquadra ed entra
  is_locked: Stanza chiusa
  or_open: oppure apri
  code: Codice {code}
  open_at: I telefoni possono entrare da {url}
  guests: Ospiti
  connected:
    one: 1 collegato
    other: "{count} collegati"
  lock: Chiudi la stanza
  address: Indirizzo
  off: Disattiva i telefoni
  remove_help: Scegli un ospite per farlo uscire. Chiudi la stanza perché non rientri.
  nobody: Non è ancora entrato nessuno.
  trouble: Nessuno riesce a entrare?
  cause:
    network: 📶 Il telefono è su un’altra rete, o sui dati mobili.
    guests: 🏨 Un Wi-Fi per ospiti isola i dispositivi. Prova un hotspot.
    firewall: 🧱 Il firewall di questo computer blocca la porta {port}.
  unheard: Nessun telefono? Forse un’altra rete, un Wi-Fi ospiti che isola, o un firewall sulla porta {port}.
  busy: La porta {port} è usata da un altro programma. Chiudilo, o scegline un’altra con --port.
  forbidden: Questo utente non può aprire la porta {port}. Scegline una oltre 1023 con --port.
  try_again: "{reason} Oppure scegli di nuovo Telefoni, per provare la porta {port}."
  no_address: "«{host}» non è un indirizzo IPv4 di questo computer. I suoi sono: {addresses}."
  phone: Telefono
  gone: Assente
  away: "Senza telefono: {names}"
  take_over: 📱 In attesa di {names}. Premi OK per giocare da qui.
  whose_away: Manca il telefono di {names}
  away_how: Riattiva il telefono, o inquadra di nuovo il codice, e riavrà il suo posto. Oppure premi OK sul controller o sulla tastiera che subentra.
  wait: Aspetta ancora
  sat: 📱 {name} ora gioca dal telefono.
  sat_for: 📱 {name} ha preso il posto di {was}.
  on_the_phone: Sul telefono
  choosing: 📱 {name}
  answering: Rispondi sul telefono
  typing: 📱 Sta scrivendo…
  typed: 🔒 Risposta data
  aloud: 💬 Di’ la tua ad alta voce al tre
  said: 💬 Detta ad alta voce
  shown: ✏️ Mostrata su carta
  on_paper: ✏️ Scrivi la tua, e mostrala al tre
  no_game: Ci sei! Si sta scegliendo il gioco.
  pick_seat: Scegli un posto
  seated: Hai un posto! Il gioco parte sulla TV.
  no_seat: Nessun posto è libero
  new_seat: Un posto nuovo
  bots_seat: Al posto di 🤖 {name}
  with: con {names}
  waiting_for: In attesa di {names}
  watch: Guarda la TV
  your_turn: Tocca a te!
  truth: Rispondi con sincerità
  guess: Indovina la sua risposta
  both: Scrivi la tua risposta
  won: Hai vinto!
  over: La partita è finita
  no_seat_note: Chiedi a chi ospita di farti posto, oppure guarda la TV fino alla prossima partita.
  no_seat_left: Il tuo posto ora si gioca da un altro dispositivo
  no_seat_left_note: Per riaverlo, chiedi a chi ospita di liberarlo nel menu, sotto Controller.
  unseated: La TV ha ripreso il tuo posto
  unseated_note: Qualcuno lo ha preso, o una modifica è stata annullata. Puoi sederti di nuovo.
  locked_out: La stanza è chiusa
  locked_out_note: Per sederti, chiedi a chi ospita di aprirla nel menu, sotto Telefoni.
  left: Hai lasciato questa partita
  left_note: Per rientrare, chiedi a chi ospita di aggiungerti dal menu.
  asking: Guarda la TV
  asking_note: Questo posto era di qualcuno. Basta un OK alla TV e diventa tuo.
  declined: Quel posto non ti è stato dato
  declined_note: Se è tuo, dillo a chi ospita e chiedi di nuovo.
  on_request: Chiedilo alla TV
  answered: Risposta inviata. Nessuno la vede.
  placed: Posizione {number} su {count}
  lost_together: Sarà per la prossima!
  request: "{name} chiede il posto di {owner}"
  request_note: Quel telefono vedrà tutto ciò che può vedere {owner}. Accetta solo se sai di chi è.
  allow: Accetta

consent:
  note: Serve il sì di tutti, dato in segreto. Il silenzio vale no.
  asking: "{couple}: {question}"
  finding_a_place: Cerchiamo un posto per {name}…
  in_secret: Si risponde in segreto

vote:
  title: Votano tutti
  question: A chi tocca?
  stakes: "A chi ha più voti: {what}"
  chosen:
    one: "{couple}, con 1 voto!"
    other: "{couple}, con {count} voti!"
  tied: Parità! La sorte sceglie {couple}.
  nobody: Non ha votato nessuno.
