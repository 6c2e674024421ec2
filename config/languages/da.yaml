# The console's words in Danish. Every language has the same keys and the same {placeholders}.
# `one` and `other` are the forms for a {count} of one and of anything else.

language:
  name: Dansk

list:
  and: "{first} og {second}"
  couple: "{first} & {second}"
  comma: "{first}, {second}"
  also: "{first} · {second}"

common:
  done: Færdig
  yes: Ja
  no: Nej

key:
  enter: Enter
  backspace: Backspace
  escape: Esc
  tab: Tab
  hold_2: Hold 2

hint:
  choose: Vælg
  select: OK
  back: Tilbage
  menu: Menu
  help: Hjælp
  hurry: "Hold: hurtigere"

title:
  tagline: Brætspil til fest på dit tv
  play: Spil
  quit: Afslut

confirm:
  quit:
    question: Luk Tabellone?
    no: Nej, bliv
    yes: Ja, afslut
  abandon:
    question: Kassér dette spil?
    no: Nej, spil videre
    yes: Ja, tilbage til hylden

settings:
  title: Indstillinger
  language: Sprog
  speed: Tempo
  music: Musik
  effects: Lydeffekter
  volume: "{level} af {full}"
  screen: Skærm
  windowed: Vindue
  full_screen: Fuld skærm

speed:
  relaxed: Roligt
  normal: Normalt
  fast: Hurtigt
  instant: Øjeblikkeligt

shelf:
  title: Hvad skal vi spille?
  couples: "{min} til {max} par"
  minutes: "{min} til {max} minutter"

lobby:
  title: Hvem spiller med?
  tip: Vælg et par for at skrive jeres navne, eller behold kælenavnene og gå i gang.
  start: Start
  add: Tilføj et par
  add_bots: Tilføj botter
  summary: "{couples} par · {squares} felter · cirka {minutes} minutter"
  level: "Kort: {level}"

couple:
  title: Par {number}
  holder_help: Skriv et navn. ⭐ beholder brikken hele spillet.
  partner_help: Skriv et navn. 💙 kan skifte par undervejs.
  piece: Brik
  played_by: Spilles af
  people: Mennesker
  bots: Botter
  bots_help: Botter spiller selv og bytter kun med andre botter.
  add_third: Tilføj en tredje person
  remove_third: Fjern den tredje person
  third_help: Hvis I er et ulige antal. De to 💙 skiftes til at tage kort.
  remove: Fjern dette par
  holder: Har brikken
  partner: Partner

name:
  title: Hvad hedder du?
  case: Aa
  space: Mellemrum
  delete: Slet

how:
  title: Sådan spiller I
  next: Næste
  close: Luk
  turn_page: Bladr
  begin: Så går det løs!
  more: Flere regler

options:
  title: Spilvalg
  board:
    title: Bane
    auto: "Automatisk: {board}"
  level:
    title: Kort
    friendly: Venlige
    friendly_help: Luftkys, en hånd, en kind. Passer til ethvert selskab.
    romantic: Romantiske
    romantic_help: Med kinddans, lange blikke og ømme kys.
    daring: Vovede
    daring_help: Med fræk flirt og rigtige kys. Aldrig for meget, og alle kan melde pas.
  swaps:
    title: Byt ved møde
    on: Altid
    on_help: Par, der mødes på et felt, bytter partner.
    once: Én gang pr. runde
    once_help: Møder giver højst ét bytte pr. runde.
    off: Aldrig
    off_help: Par deler felter uden at bytte.
  last-declaration:
    title: Sidste erklæring
    off: Nej
    off_help: I må nå skamlen med hvem som helst.
    on: Ja
    on_help: Ender du på skamlen med din første partner, skal du erklære dig én gang til.

play:
  mashing: Rolig nu! Slip et øjeblik, og tryk så én gang.
  turn: Jeres tur, {couple}
  choose: Dit valg, {names}
  decide: Begge par bestemmer
  over: Løbet er slut
  round: Runde {number}
  last_round: Sidste runde!
  needs: Præcis {count} til mål
  square: Felt {square}
  continue: Videre
  bots: 🤖 {couple} spiller
  couple: "{couple}"

prompt:
  throw: "{couple}, slå med terningen."
  trade: "{couple}, hvem bytter I plads med?"
  trade_note: Kun brikkerne flytter. Parrene bliver, som de er.
  swap: "{first} og {second}, skift par!"
  declare: "{holder}, hvis hjerte vil du vinde?"
  last_declaration: "{holder}, én sidste erklæring! Til hvem?"
  declare_note: Hvis dit anonyme brev bliver valgt, bytter I partner.
  now_with: med {holder}
  pick: "{chosen}, hvilket brev vinder dit hjerte?"

option:
  throw: Slå
  done: Klaret!
  exchange: Nyt kort
  pass: Pas
  swap: Byt!
  stay: Vi bliver
  declare: "{name}"
  trade: "{couple}, på felt {square}"

card:
  kiss: 💋 {giver} kysser {receiver}
  start_clock: Start uret
  time_up: Stop!

reveal:
  note: Ét er fra {first} og ét fra {second}. Ingen ved hvilket.
  suspense: "{chosen} har valgt brevet fra …"

effect:
  forward:
    one: Ryk 1 felt frem
    other: Ryk {count} felter frem
  back:
    one: Ryk 1 felt tilbage
    other: Ryk {count} felter tilbage
  skip:
    one: Stå over en tur
    other: Stå over {count} ture
  throw_again: Slå igen!
  trade:
    leader: Byt plads med det førende par
    last: Byt plads med det bageste par
    ahead: Byt plads med parret foran jer
    behind: Byt plads med parret bag jer
    choice: Byt plads med et valgfrit par

shout:
  skipped: "{couple} står over"
  bounced: For langt! Tæl baglæns
  no_trade: Ingen at bytte med
  met: Nej, er I også her!
  no_post: Ingen post i dag. Nyd måneskinnet!

place:
  1: Førstepladsen
  2: Andenpladsen
  3: Tredjepladsen

news:
  welcome: Følg pilene til skamlen. Slå med terningen for at begynde!
  thrown: "{couple} slog {pips}."
  moved: "{couple} rykkede {count} frem til felt {square}."
  went_back: "{couple} rykkede {count} tilbage til felt {square}."
  bounced: "{couple} kom for langt og endte på felt {square}."
  drew: "{couple} trak et kort."
  performed: En stor hånd til {couple}!
  passed: Løbet fortsætter.
  will_skip: "{couple} står over i næste runde."
  skipped: "{couple} stod over en tur."
  again: "{couple} får et slag til."
  traded: "{couple} byttede plads med {other}."
  no_trade: "{couple} havde ingen at bytte plads med."
  met: "{couple} mødte {other}."
  swapped: "{first} og {second} har skiftet par!"
  declared: "{holder} vil erobre {chosen}!"
  won_over: "{author} har erobret {chosen}!"
  faithful: "{chosen} valgte {author} igen!"
  placed: "{place} går til {couple}!"
  last_round: Det er sidste runde. Derefter går ledige pladser til de forreste.
  race_on: Løbet fortsætter helt til skamlen.
  joined: Velkommen, {names}!
  left: Farvel, {names}!
  together: "Nu sammen: {couple}"
  regrouped: Der er {count} nye par.

pause:
  title: Pause
  resume: Tilbage til spillet
  last_round: Sidste runde
  last_round_help: Runde {number} bliver den sidste. Ledige pladser går derefter til de forreste.
  abandon: Afbryd spillet

comfort:
  title: Grænser
  help: Hvert par kan sætte sine egne grænser. Spillet følger dem uden et ord.
  pick: Hvilket par?
  for: "{couple}"
  with: med {names}
  stay: Bliv sammen
  stay_help: Ved Ja bytter parret ikke og får ingen erklæringer.
  no_kisses: Spring kys over
  no_kisses_help: Ved Ja giver et kyssefelt en anden slags kort, også efter et bytte.
  milder: Mildere kort
  mildest: Dette spil bruger allerede de mildeste kort.

join:
  title: Nogen er kommet
  help: De nyankomne starter på højde med den bageste brik.
  who: Der kommer
  couple: Et par
  one: Én gæst
  one_help: Én gæst danner par med den tredje i en trio eller slutter sig til det bageste par.
  confirm: Kom med i løbet

leave:
  title: Nogen skal gå
  pick: Hvem skal gå?
  help: Markér alle, der går. De, der bliver alene tilbage, sættes sammen.
  confirm:
    one: Sig farvel til 1 gæst
    other: Sig farvel til {count} gæster
  ends_game: Der vil være for få par tilbage, så spillet slutter.

ceremony:
  title: Og på skamlen står …
  winners: "{couple} vinder!"
  story: Hvem endte med hvem?
  came_with: Startede med
  leaves_with: Endte med
  alone: ingen
  again: Spil igen
  shelf: Spilhylden

piece:
  fox: Ræv
  frog: Frø
  octopus: Blæksprutte
  whale: Hval
  lemon: Citron
  owl: Ugle
  strawberry: Jordbær
  ghost: Spøgelse
  cactus: Kaktus
  bear: Bjørn
  moka: Kaffekande
  bat: Flagermus

nicknames:
  fox: Salt, Peber
  frog: Pasta, Pesto
  octopus: Sild, Rugbrød
  whale: Kaffe, Kage
  lemon: Sukker, Kanel
  owl: Måne, Komet
  strawberry: Rødgrød, Fløde
  ghost: Hokus, Pokus
  cactus: Nacho, Salsa
  bear: Honning, Toast
  moka: Kakao, Bolle
  bat: Lyn, Torden
  third: Oliven

bot_names:
  fox: Bip, Bop
  frog: Zig, Zag
  octopus: Ping, Pong
  whale: Bit, Byte
  lemon: Volt, Watt
  owl: Tik, Tak
  strawberry: Pixel, Voxel
  ghost: Ding, Dang
  cactus: Skrue, Møtrik
  bear: Flip, Flop
  moka: Klik, Klak
  bat: Radar, Sonar

warning:
  settings_unsaved: Indstillingerne kan ikke gemmes, så de gælder kun, til du afslutter.
  settings_newer: Indstillingerne er fra en nyere Tabellone. De røres ikke og bruges ikke.
  settings_damaged: Indstillingerne var beskadigede og er lagt til side som {file}.

refused:
  over: Spillet er slut.
  stale: Det spørgsmål er ikke åbent længere.
  answer: Det er ikke en af mulighederne, eller det er ikke den persons valg.
  undo: Der er intet at fortryde.
  command: Spillet har ikke sådan en kommando.
  join: Man kommer med som par eller én gæst ad gangen.
  full: "Løbet er fyldt op: der er plads til {count} par."
  not_racing: Kun de, der stadig er med i løbet, kan gå.
  everyone: Der ville ikke være nogen tilbage. Afbryd spillet i menuen i stedet.
  alone: "{name} ville ikke have nogen at spille med."
  bots: Antallet af botter skal være 0 eller flere.
  no_name: “{entry}” mangler et navn. Skriv par som Anna+Bo,Carla+Dan og en trio som A+B+C.
  no_partner: “{name}” har ingen partner. Skriv par som Anna+Bo,Carla+Dan og en trio som A+B+C.
  crowd: “{entry}” er for mange til én brik. Et par er A+B og en trio A+B+C.
  trios: Kun én trio (A+B+C) er tilladt. To trioer giver tre par.
  couples: Spillet er for {min} til {max} par, botter medregnet, ikke {count}.
  option: "Der er intet valg, der hedder “{name}”. Vælg mellem: {allowed}."
  choice: "Valget “{name}” kan ikke være “{value}”. Vælg mellem: {allowed}."
  display: Der er ingen skærm at tegne på ({cause}). Start Tabellone fra et skrivebord, eller sæt SDL_VIDEODRIVER=dummy for at køre uden billede med vilje.
