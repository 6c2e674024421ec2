# The console's words in Danish. en.yaml says how the keys, {placeholders} and plural forms work.

language:
  name: Dansk

list:
  couple: " & "
  comma: ", "
  also: " · "
  then: " "
  or: " / "

common:
  done: Færdig
  yes: Ja
  no: Nej

key:
  enter: Enter
  backspace: Backspace
  escape: Esc
  tab: Tab
  shift: Shift
  hold: Hold {button}
  space: Mellemrum
  control: Ctrl
  alt: Alt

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
  continue: Fortsæt
  party: Fest!
  saved: Gemte spil
  one_game: Ét spil
  new: Ny fest

confirm:
  quit:
    question: Luk Tabellone?
    no: Nej, bliv
    yes: Ja, afslut
  abandon:
    question: Forlad dette spil?
    no: Nej, spil videre
    yes: Smid det væk
    keep: Gem det til senere
  forget_seen:
    question: Glem, hvilke kort I har set?
    no: Nej, lad dem vente
    yes: Ja, glem dem
    note: Fra næste spil kan ethvert kort komme først. Ingen kort slettes.
  restart:
    question: Begynd forfra?
    no: Nej, spil videre
    yes: Ja, smid dette spil væk
  undo:
    question: En hemmelighed er blevet set
    note: Ingen glemmer et kort eller et svar, fordi I fortryder.
    no: Lad det stå
    yes: Fortryd alligevel
  new_game:
    question: Start et nyt spil?
    no: Nej, vi spiller stadig
    yes: Ja, ryd dette væk
  clear:
    question: Ryd de besøgendes spil?
    no: Nej, lad det være
    yes: Ja, ryd det
  reset:
    question: Nulstil tællerne?
    no: Nej, behold dem
    yes: Ja, begynd fra nul
  clear_scores:
    question: Ryd listen over dagens bedste?
    no: Nej, behold den
    yes: Ja, ryd den
  leave_circus:
    question: Vil I forlade spillet?
    no: Nej, spil videre
    yes: Ja, forlad det
  remove_guest:
    question: Fjern {name}?
    no: Nej, lad det være
    yes: Ja, fjern
  finale:
    question: Skal aftenen slutte?
    note: Finalen uddeler priserne og tager et billede. Så er festen slut.
    no: Nej, ét spil mere
    yes: Ja, videre til finalen
  leave_contest:
    question: Vil I opgive dysten?
    no: Nej, start forfra
    yes: Ja, opgiv den
  leave_party:
    question: Vil du forlade festen?
    note: En fest, der smides væk, tager sine stjerner, grænser og nye navne med sig.
    no: Nej, bliv
    yes: Smid den væk
  forget_person:
    question: Vil du glemme {name}?
    note: Navn, stjerner og grænser bliver slettet.
    no: Nej, lad det være
    yes: Ja, glem
  phones_off:
    question: Slå telefoner fra?
    note: Alle gæster mister deres plads og skal tilslutte sig igen.
    no: Nej, lad dem være
    yes: Ja, slå dem fra
  address:
    question: Skift til en anden adresse?
    note: Alle gæster skal scanne koden igen.
    no: Nej, bliv her
    yes: Ja, skift

settings:
  title: Indstillinger
  language: Sprog
  speed: Tempo
  music: Musik
  effects: Lydeffekter
  volume: "Lydstyrke: {level} af {full}"
  screen: Skærm
  windowed: Vis i
  full_screen: Fuld skærm
  language_help: Sproget i menuer, på kort og i spørgsmål.
  speed_help: Hvor hurtigt brikker og bots flytter. Kortene venter stadig, til de er læst.
  larger_text: Større tekst
  larger_text_help: Lettere at læse bagest i lokalet.
  reduced_motion: Mindre bevægelse
  reduced_motion_help: Brikkerne glider. Intet hopper, snurrer eller glimter.
  forget_seen: Glem de sete kort
  forget_seen_help: Kort, som I har set, venter, til de andre har været fremme.
  seen_cards:
    one: "{count} kort"
    other: "{count} kort"
  screen_help: Fuld skærm, valg af skærm, opløsning og billedets kanter.
  windowed_help: F11 skifter når som helst.
  in_a_window: Et vindue
  display: Skærm
  display_help: Er der sat et tv til, så vælg det her.
  display_value: "{number}: {width} × {height}"
  resolution: Opløsning
  resolution_help: 720p er lettest for en lille computer. 2160p er skarpest på et 4K-tv.
  automatic: Automatisk
  apply: Tryk OK for at bruge det.

speed:
  relaxed: Roligt
  normal: Normalt
  fast: Hurtigt
  instant: Øjeblikkeligt

shelf:
  couples: "{min} til {max} par"
  minutes: "{min} til {max} minutter"
  teams: 1 til 4 spillere, med botter
  about: Cirka {minutes} minutter
  browse: Andre spil
  home_made: Et hjemmelavet kapløb. Slå, ryk, og se, hvad felterne byder på.
  broken:
    one: Dette spil har et problem i sine filer og kan ikke spilles endnu.
    other: Dette spil har {count} problemer i sine filer og kan ikke spilles endnu.
  needs_mending: Skal rettes
  see_problems: Hvad er der galt?

lobby:
  title: "{game}: hvem spiller med?"
  tip: Vælg et par for at skrive jeres navne, eller behold kælenavnene og gå i gang.
  start: Start
  add: Tilføj et par
  add_bots: Tilføj botter
  summary: "{couples} par · {squares} felter · cirka {minutes} minutter"
  level: "Kort: {level}"
  teams: "{sun} mod {moon} · cirka {minutes} minutter"
  claim: Tag en plads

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
  seat: Plads
  seat_value: Nummer {number}
  seat_help: Turen går i denne rækkefølge, med uret.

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
  too_late: For sent!
  fill: Fyld det op!
  race: Kapløbet
  throw:
    one: Skiftes til at slå med terningen, og ryk så mange felter.
    other: Skiftes til at slå med {count} terninger, og ryk så mange felter.
  aim:
    first: Den første i mål vinder.
    podium: De første i mål kommer på skamlen.
    team: I vinder eller taber sammen.
    meter: "Det gør den, der først fylder op, også: {meter}."
  squares: Felterne
  chain: Et felt virker, når du lander på det, også når et andet felt har sendt dig derhen.
  no_chain: Et felt virker, når terningerne fører dig dertil, men ikke når et kort eller et andet felt gør.
  cards: Kortene
  reading: Læs hvert kort højt, og gør, hvad der står. Alle kan melde pas til en opgave uden straf.
  questions: Hvert kort stiller et spørgsmål. Under det kan du se, hvad du kan vinde eller tabe.
  meeting: Når brikker mødes
  meetings:
    swap: Fra anden runde skifter de to 💙 par, når I standser hos et andet par.
    retreat: Ender du på et optaget felt, går du tilbage, hvor du begyndte turen.
    bump: Lander du på en anden brik, ryger den tilbage til start.
    trade: Lander du på en anden brik, ryger den hen, hvor du kom fra.
  finish: Målet
  finishes:
    bounce: Du skal slå præcist. Slår du for meget, tæller du resten baglæns.
    stay: Du skal slå præcist. Slår du for meget, bliver du stående.
  draw: Træk et kort.
  quiz: Svar på et spørgsmål.
  agree: Svar det samme som en ven.
  declare: ⭐ må prøve at vinde en ny partner.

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
  difficulty:
    title: Sværhedsgrad
    normal: Normal
    normal_help: Venner, der er enige seks ud af ti gange, vinder cirka hvert andet spil.
    easy: Let
    easy_help: Et kortere barometer, til nye venner.
    hard: Svær
    hard_help: Et højere barometer, til gamle venner.
  open-questions:
    title: Åbne spørgsmål
    aloud: Højt
    aloud_help: Spørgsmål uden svarmuligheder besvares højt, på tre.
    paper: På papir
    paper_help: Svarene skrives på papir eller en telefon og vises samtidig.
    off: Udelad
    off_help: Der stilles kun spørgsmål med svarmuligheder.
  own-letters:
    title: Skriv selv brevene
    off: Nej
    off_help: Erklæringerne kommer fra bunken.
    on: Ja
    on_help: To rivaler med telefoner får 45 sekunder til at skrive. Ordene vises, som de er, og du kan fjerne dem.
  read-aloud:
    title: Brevene læses højt
    off: Nej
    off_help: Begge breve vises på tv’et.
    on: Ja
    on_help: Brevene går først til en anden spillers telefon og læses højt. Heller ikke oplæseren ved, hvem der skrev hvad.
  play-along:
    title: Alle er med
    auto: Automatisk
    auto_help: Med mindst to enheder kan alle med egen telefon eller controller heppe og gætte mellem turene.
    on: Ja
    on_help: Alle med egen telefon eller controller hepper og gætter. Det ændrer aldrig spillet.
    off: Nej
    off_help: Kun dem, der har tur, bliver spurgt om noget.
  either-friend:
    title: Frit valg, når I er tre
    off: Nej
    off_help: Er I tre, svarer du altid sammen med spilleren til venstre.
    on: Ja
    on_help: Er I tre, må du vælge frit mellem de to andre.
  length:
    title: Længde
    full: Fuld
    full_help: Alle fire brikker starter hjemme.
    short: Kort
    short_help: Alle starter med to brikker i mål og én, der allerede er ude.
    page_title: Et kort spil
    page: Alle starter med to brikker i mål, én på startfeltet og én hjemme. I skal altså kun have to brikker rundt hver.
  spare-partner:
    title: Skån din makker
    off: Nej
    off_help: Lander du på makkerens enlige brik, ryger den hjem.
    on: Ja
    on_help: Makkernes brikker deler felt uden at slå hinanden hjem.
    page_title: Slået hjem
    page: Lander du på en modstanders enlige brik, ryger den hjem. Makkere deler felt i fred. To i samme farve er fredede, og en modstander, der lander på dem, ryger selv hjem.
  bounce:
    title: Vend om i målet
    off: Nej
    off_help: Et kort, der er for højt til målfelterne, kan ikke flytte den brik.
    on: Ja
    on_help: Overskydende skridt går man baglæns, som i brætspillet.
    page_title: Målfelterne
    page: Løber en brik tør for målfelter, går den resten baglæns, men aldrig forbi dine andre brikker i mål. Når alle fire er inde, flytter dine kort makkerens brikker.
  exact-goal:
    title: Præcist i mål
    off: Nej
    off_help: En brik må standse tidligt på målfelterne og rykke længere ind senere.
    on: Ja
    on_help: En brik skal ramme det inderste ledige målfelt og bliver stående.
    page_title: Målfelterne
    page: En brik kommer kun i mål ved at ramme det inderste ledige felt præcist, og så flytter den aldrig igen. Når alle fire er inde, flytter dine kort makkerens brikker.
  gave_way: »{name}« kan ikke bruges samtidig og er nu slået fra.
  hands:
    title: Kort på hånden
    hidden: Skjulte
    hidden_help: Man kigger på sine kort, mens de andre ser væk.
    open: Åbne
    open_help: Alle ser alles kort. Hurtigere, og godt når man lærer spillet.
  bots:
    title: Botter
    normal: Normale
    normal_help: De tager det træk, der ser bedst ud.
    random: Tilfældige
    random_help: De spiller et hvilket som helst træk.
    strong: Stærke
    strong_help: De planlægger hånden, holder øje med farer og hjælper makkeren.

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
  starting: Hvem starter?
  draw: "Ingen kan rykke: uafgjort!"
  to_go: "{count} til mål"

prompt:
  throw: "{couple}, slå med terningen."
  throw_dice: "{couple}, slå med terningerne."
  trade: "{couple}, hvem bytter I plads med?"
  trade_note: Kun brikkerne flytter. Parrene bliver, som de er.
  swap: Skal {first} og {second} skifte par?
  declare: "{holder}, hvis hjerte vil du vinde?"
  last_declaration: "{holder}, én sidste erklæring! Til hvem?"
  declare_note: Hvis dit anonyme brev bliver valgt, bytter I partner.
  now_with: med {holder}
  pick: "{chosen}, hvilket brev vinder dit hjerte?"
  starter: Hvem er yngst?
  starter_note: Sæt jer sådan om bordet. Den yngste starter, og turen går med uret.
  friend: "{player}, hvem skal gætte dit svar?"
  friend_note: Vælg den ven, der kender dig bedst.
  question: "{reader}, vælg et spørgsmål, og læs det op"
  only_question: "{reader}, læs spørgsmålet op"
  question_note: "{player} og {friend} skal svare."
  judge: "{friend}, svarede I det samme?"
  give: "{name}, giv {partner} et kort"
  play: "{name}, spil et kort"
  verdict: Svarede {couple} rigtigt?
  go_on: Står alt, hvor det skal?
  take_third: Må {name} være med hos jer som tredje?
  give_up_third: Må jeres tredje danne par med {name}?
  way: "{couple}, hvor går turen hen?"

option:
  throw: Slå
  done: Klaret!
  exchange: Nyt kort
  pass: Pas
  swap: Byt!
  stay: Vi bliver
  trade: "{couple}, på felt {square}"
  name: "{name}"
  card: "{card}"
  agree: Det samme!
  differ: Ikke det samme
  dice: Slå om det
  show_answer: Vis svaret
  not_typed: Jeg siger det selv
  right: Rigtigt!
  wrong: Forkert
  welcome: Ja, gerne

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
  meter_up: "{meter} +{count}"
  meter_down: "{meter} −{count}"
  jump: Gå til felt {square}
  jump_to_start: Tilbage til start
  repeat_throw: Lige så langt igen
  hold: Fast, til en anden lander her
  hold_for:
    one: Fast i højst 1 tur
    other: Fast i højst {count} ture

shout:
  skipped: "{couple} står over"
  bounced: For langt! Tæl baglæns
  no_trade: Ingen at bytte med
  met: Nej, er I også her!
  no_post: Ingen post i dag. Nyd måneskinnet!
  swaps: "Bytninger: {rule}"
  overshot: For langt! Bliv stående
  taken: Optaget! Tilbage igen
  bumped: Af banen!
  still_held: "{couple} sidder stadig fast"
  freed: Endelig fri, {couple}!
  cut_short: Svimmel! Det er nok for ét slag

place:
  1: Førstepladsen
  2: Andenpladsen
  3: Tredjepladsen

news:
  welcome: Følg pilene til skamlen. Slå for at begynde!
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
  back: "{name} er tilbage!"
  took_over: "{name} tager over for {was}."
  together: "Nu sammen: {couple}"
  regrouped: Der er {count} nye par.
  starter: "{name} starter."
  highest: Højeste slag starter
  reads: "{reader} trækker et kort om {player}"
  friend: "{friend} skal gætte, hvad {player} svarer"
  agreed: "{friend} og {player} svarede ens!"
  differed: "{friend} og {player} svarede forskelligt."
  welcome_team: "{meter}: nå toppen, før en brik når i mål."
  jumped: "{couple} kom til felt {square}."
  displaced: "Møde med {other}: af sted til felt {square}."
  overshot: "{couple} slog for meget og blev stående."
  held: "{couple} sidder fast."
  freed: "{other} befriede {couple}!"
  asked: Et spørgsmål til {couple}.
  right: "{couple} svarede rigtigt!"
  wrong: "{couple} svarede forkert."
  scored: "{meter}: {value} til {couple}."
  no_room: "{name} ser med fra sofaen denne gang."
  too_late: Tiden løb ud for {couple}.

pause:
  title: Pause
  resume: Tilbage til spillet
  last_round: Sidste runde
  last_round_help: Runde {number} bliver den sidste. Ledige pladser går derefter til de forreste.
  abandon: Forlad spillet
  restart: Begynd forfra
  undo: Fortryd
  undo_help: "Tager tilbage: {what}"
  undo_this: Tager det igangværende træk tilbage.

comfort:
  title: Grænser
  help: Hver af jer kan sætte sine egne grænser i hemmelighed. Spillet følger dem uden et ord.
  pick: Hvis grænser?
  stay: Bliv sammen
  no_kisses: Spring kys over
  swap: Bytte er fint
  kisses: Kys er fint
  levels:
    friendly: Kun venskabelige
    romantic: Højst romantiske
    daring: Dem alle
  ask:
    stay_together: Vil du skifte par?
    skip_kisses: Hvad med kys?
    level: Hvilke kort passer dig?
    sign: "Til sidst et hemmeligt tegn: fire valgfri retninger"
    thanks: Tak!
  note:
    stay_together: Skjul hænderne, og tryk på dit svars retning. Skærmen viser det aldrig.
    skip_kisses: Uden kys giver et kyssefelt dit par en anden slags kort.
    level: Dine kort bliver aldrig dristigere end dem, der er valgt til spillet.
    sign: Kun det samme tegn kan ophæve grænserne igen, så det kan ingen andre.
    thanks: Dine svar gælder hele aftenen, og ingen kan se dem.
  milder: Mildere kort

join:
  title: Nogen er kommet
  help: De nyankomne starter på højde med den bageste brik.
  who: Der kommer
  couple: Et par
  one: Én gæst
  one_help: Én gæst danner par med den tredje i en trio eller slutter sig til det bageste par.
  confirm: Kom med i løbet
  back: "{name} er tilbage"
  back_help: Den, der kommer tilbage, overtager sin brik fra botten.

leave:
  title: Nogen skal gå
  pick: Hvem skal gå?
  help: Markér alle, der går. De, der bliver alene tilbage, sættes sammen.
  team_help: Markér alle, der går. Målet tilpasses det mindre hold.
  stand_in:
    one: En bot spiller videre for {name}.
    other: Botter spiller videre for de {count}.
  confirm:
    one: Sig farvel til 1 gæst
    other: Sig farvel til {count} gæster
  ends_game: Der vil være for få par tilbage, så spillet slutter.

stars:
  title:
    one: Aftenens første stjerner
    other: Stjerner efter {count} spil
  first:
    one: "{names} fører!"
    other: "{names} deler føringen!"
  many: "{count} deler føringen!"
  everybody: Helt lige!
  onward: Videre

finale:
  goes_to: Og den går til …
  most_stars: Aftenens krone
  first:
    one: "{names} er aftenens vinder!"
    other: "{names} er aftenens vindere!"
  many: Aftenen har {count} vindere!
  everybody: Alle vinder i aften!
  with_stars:
    one: Med {count} stjerne
    other: Med {count} stjerner
  cheese: Sig appelsin, alle sammen!
  picture: Vores aften, {date}
  saving: Gemmer billedet …
  saved: Billedet er gemt som {file} i
  not_saved: Billedet kunne ikke gemmes i mappen herunder. Tag et foto af skærmen!
  done: Godnat

awards:
  figure: "{figure} {unit}"
  comeback:
    title: Comeback-raketten
    for: Aftenens største comeback
    unit: felter indhentet
    quip: Der var aldrig tvivl. Næsten aldrig.
  oracle:
    title: Oraklet
    for: Flest rigtige gæt fra sofaen
    unit:
      one: rigtigt gæt
      other: rigtige gæt
    quip: Så det hele komme, fra sofaen.
  ringmaster:
    title: Cirkusstjernen
    for: Flest vundne dyster
    unit:
      one: vundet dyst
      other: vundne dyster
    quip: Én knap og nerver af stål.
  mind_reader:
    title: Tankelæseren
    for: Flest rigtige gæt om vennerne
    unit: rigtige gæt
    quip: Pas på, hvad I tænker i det her selskab.
  bulldozer:
    title: Bowlingkuglen
    for: Slog flest af modstandernes brikker hjem
    unit: brikker slået hjem
    quip: Det var selvfølgelig ikke personligt.
  professor:
    title: Det levende leksikon
    for: Flest rigtige svar i quizzen
    unit: rigtige svar
    quip: Nu ved vi, hvem vi skal ringe til.
  crab:
    title: Krebsegang
    for: Flest felter baglæns
    unit: felter baglæns
    quip: Nogle felter er værd at se to gange.
  sixes:
    title: Det gyldne håndled
    for: Flest seksere
    unit: seksere
    quip: Vi har tjekket terningerne. To gange.
  sleeper:
    title: Den udhvilede
    for: Sad fast i flest ture
    unit: ture uden at rykke
    quip: Nogen skulle jo holde feltet varmt.
  homebody:
    title: Hjemme bedst
    for: Slået hjem flest gange
    unit: ture hjem
    quip: Ude godt, men hjemme bedst.
  snail:
    title: Sneglefart
    for: De laveste slag
    unit: i snit pr. terning
    quip: Hvorfor skynde sig i så godt selskab?
  open_book:
    title: Den åbne bog
    for: Den, vennerne oftest gættede rigtigt om
    unit: svar blev gættet
    quip: Vennerne ved alt, og de kom alligevel.
  brakes:
    title: Ingen bremser
    for: Slog oftest forbi målet
    unit: gange for langt
    quip: Målet var jo lige dér!
  ones:
    title: Museskridt
    for: Flest ettere
    unit: ettere
    quip: Ét skridt ad gangen. Helt bogstaveligt.
  hot_hand:
    title: Den varme hånd
    for: De højeste slag
    unit: i snit pr. terning
    quip: Lad terningerne køle af, før I pakker dem væk.
  marathon:
    title: Maratonben
    for: Flest skridt i Partners
    unit: skridt
    quip: De brikker har fortjent et fodbad.

ceremony:
  title: Og på skamlen står …
  winners: "{couple} vinder!"
  story: Hvem endte med hvem?
  came_with: Startede med
  leaves_with: Endte med
  alone: ingen
  again: Spil igen
  shelf: Spilhylden
  knew: Hvem kendte hvem bedst?
  pair: "{friend} kendte {player}"
  score: "{agreed} af {asked}"
  no_questions: Ingen svar var ens denne gang.
  runners_up: "{couple} fik {count} af 8 i mål."
  draw: Uafgjort!
  stuck: Ingen kan komme videre.
  rounds:
    one: På én runde
    other: Efter {count} runder
  team_wins: "{team} vinder!"
  by_meter: "{meter}: først til at fylde op"
  by_position: Længst fremme til sidst
  by_finish: Først i mål
  all_in:
    one: Alle otte brikker er i mål efter én runde.
    other: Alle otte brikker er i mål efter {count} runder.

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
  fox-crown: Kong Ræv
  frog-pirate: Piratfrø
  octopus-wizard: Troldsprutte
  whale-topper: Baron Hval
  lemon-cowboy: Sherif Citron
  owl-viking: Vikingeugle
  strawberry-topper: Baron Jordbær
  ghost-pirate: Piratspøgelse
  cactus-cowboy: Sherif Kaktus
  bear-viking: Vikingebjørn
  moka-cowboy: Sherif Kaffe
  bat-crown: Kong Flagermus
  fox-pirate: Piratræv
  frog-crown: Prins Frø
  octopus-pirate: Piratsprutte
  whale-crown: Dronning Hval
  lemon-wizard: Troldcitron
  owl-wizard: Troldugle
  strawberry-crown: Prins Jordbær
  ghost-topper: Baron Spøgelse
  cactus-wizard: Troldkaktus
  bear-cowboy: Sherif Bjørn
  moka-viking: Vikingekaffe
  bat-topper: Grev Flagermus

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
  seen_unsaved: Listen over sete kort kan ikke gemmes, så ændringer gælder kun, til du afslutter.
  seen_newer: Listen over sete kort er fra en nyere Tabellone. Den røres ikke og bruges ikke.
  seen_damaged: Listen over sete kort var beskadiget og er lagt til side som {file}.
  disk_full: "Ikke gemt: disken er fuld"
  unsaved: "Ikke gemt: kan ikke skrive til disk"
  save_damaged: Det senest gemte var beskadiget, så spillet fortsætter fra det forrige.

refused:
  over: Spillet er slut.
  stale: Det spørgsmål er ikke åbent længere.
  answer: Det er ikke en af mulighederne, eller det er ikke den persons valg.
  undo: Der er intet at fortryde.
  command: Spillet har ikke sådan en kommando.
  join: Man kommer med som par eller én gæst ad gangen.
  team: Holdet kan ikke vokse undervejs. Nye gæster er med i næste spil.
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
  players: Spillet er for {min} til {max} spillere, botter medregnet, ikke {count}.
  exactly: Spillet er for præcis {max} spillere, botter medregnet, ikke {count}.
  clash: "{first} kan ikke kombineres med {second}. Vælg én af dem."
  one_name: "“{entry}” er ikke ét navn. Dette spil har ingen par: skriv Anna,Bo,Carla."
  position: En stilling er fire grupper af fire pladser, fx H,H,H,S/H,H,H,H/H,H,H,H/H,H,H,H.
  place: Pladsen “{name}” findes ikke. Brug H, S, 0 til 55 eller G1 til G4.
  shared: De brikker kan ikke alle stå på {name}.
  case: Et tilfælde er STILLING PLADS KORT og derefter eventuelle valg.
  word: "“{name}” er ikke en af: {allowed}."
  line: "linje {number}: {reason}"
  flag: "{flag} gælder kun spil som {game}."
  levels: "--levels tager to af {allowed}, fx strong,normal."
  nothing_saved: Der er intet uafsluttet spil at fortsætte.
  save_in_use: Det spil er i gang i et andet Tabellone-vindue.
  save_newer: Det spil er gemt af en nyere Tabellone og bliver ikke rørt. Opdater Tabellone for at fortsætte det.
  save_damaged: Alt, hvad der er gemt af det spil, er beskadiget. Det er lagt til side i {folder}
  save_content: Spillets kopi af bræt og kort kan ikke bruges. {cause}
  logo: Logoet {file} kan ikke læses ({cause}). Brug PNG, JPEG eller SVG.
  pin: En pinkode er 4 til 12 cifre. Intet er ændret.
  pins_differ: De to var ikke ens. Intet er ændret.
  unwritable: "Kan ikke skrive {file}: {cause}."
  kiosk_running: Der kører allerede en kiosk for denne bruger. Stop den først.
  no_quiz: --correct er kun til spil med en quiz.
  not_empty: "{folder} har allerede indhold og er ikke rørt. Angiv en ny eller tom mappe."
  picture_name: "{file} skal ende på .png eller .jpg."
  own_picture: "{file} er et billede, som pladen selv bruger. Vælg et andet navn."

friend:
  left: Spilleren til venstre for dig kan ikke vælges.
  right: Spilleren til højre for dig kan ikke vælges.

seating:
  left: Til venstre
  right: Til højre
  opposite: Overfor
  you: Din tur
  reads: Læser kortet
  barred: 🚫 {place}

blind:
  turn: "{name} svarer. {other}, se væk!"
  together: Svar begge i hemmelighed
  hint: Dit svar
  wait: Se væk
  thinking: Tænker …
  locked: Svaret er afgivet
  open: Åbent spørgsmål
  aloud: Tænk på et svar. Sig det højt samtidig, på tre.
  paper: Skriv jeres svar ned. Vis dem samtidig, på tre.
  count: Tæl til tre
  how: Tryk i retning af dit svar.
  truth: "{name} svarer"
  guess: "{name} gætter"
  alike: Samme svar!
  unlike: Ikke helt. Nu ved I det!
  suspense: Begge har svaret …

meter:
  reading: "{value} / {top}"
  to_go:
    one: 1 felt fra at tabe
    other: "{count} felter fra at tabe"
  now: "{meter}: {value} af {top}"
  almost: Ét trin mere …
  full: Fyldt helt op!
  rescaled: "Målet er nu {top}, og I har {value}."
  name: Måler

solo:
  join:
    help: En ny gæst tager over for en bot eller starter på højde med den bageste brik.
  leave:
    help: Markér alle, der går. En bot spiller videre for hver af dem.
  refused:
    full: "Løbet er fyldt op: der er plads til {count} spillere."
  play:
    turn: Din tur, {couple}
    bots: 🤖 {couple} spiller
  prompt:
    throw: "{couple}, slå med terningen."
    throw_dice: "{couple}, slå med terningerne."
    trade: "{couple}, hvem vil du bytte plads med?"
    trade_note: De to brikker bytter felt.
  news:
    welcome: Følg pilene. Først i mål vinder!
    thrown: "{couple} slog {pips}."
    bounced: "{couple} kom for langt og endte på felt {square}."
    drew: "{couple} trak et kort."
    will_skip: "{couple} står over i næste runde."
    skipped: "{couple} stod over en tur."
    again: "{couple} får et slag til."
    no_trade: "{couple} havde ingen at bytte plads med."
    last_round: Det er sidste runde. Derefter vinder den forreste.
    race_on: Spillet fortsætter som før.
  lobby:
    add: Tilføj en spiller
    add_bots: Tilføj en bot
    tip: Vælg en brik for at skrive et navn. Tryk på en anden controller for at tage en plads.
    summary: "{couples} spillere · {squares} felter · cirka {minutes} minutter"
  couple:
    title: Spiller {number}
    holder: Navn
    holder_help: Skriv et navn, eller behold brikkens.
    people: Et menneske
    bots: En bot
    played_by: Spilles af
    bots_help: En bot spiller selv og ser kun det, dens plads må se.
    remove: Fjern denne spiller
  shelf:
    couples: "{min} til {max} spillere"
  ceremony:
    winners: "{couple} vinder!"
  shout:
    skipped: "{couple} står over"
  pause:
    last_round_help: Runde {number} bliver den sidste. Derefter vinder den forreste.
  effect:
    skip:
      one: Stå over en tur
      other: Stå over {count} ture
    throw_again: Slå igen!
    trade:
      leader: Byt plads med den forreste
      last: Byt plads med den bageste
      ahead: Byt plads med den foran dig
      behind: Byt plads med den bag dig
      choice: Byt plads med hvem du vil

devices:
  title: Controllere
  line: Controller
  any: Alle
  keyboard: Tastatur
  pad: Controller {number}
  short_pad: 🎮 {number}
  help: Bekræft med den controller, der skal have pladsen. Bekræft igen for at frigive den.
  pause_help: Se, hvilken controller der har hver plads, eller overtag en.
  not_yours: Her vælger {names} på en anden controller. Det kan ændres i menuen.

peek:
  title: Kig på en hånd
  help: Se dine kort mellem turene, mens de andre ser væk.
  whose: Hvis hånd?
  look_away: "Alle undtagen {name}: se væk!"
  hold: Hold for at kigge
  show: Vis min hånd
  gift: En gave
  empty: Ingen kort før næste runde.
  give: Giv
  play: Spil
  hide: Skjul
  only: 👀 Kun {name} kigger!

use:
  forward: "{count} frem"
  back: "{count} tilbage"
  enter: sæt en brik ud
  split: del {count} skridt mellem dine brikker
  swap: byt to enlige brikker
  passing: "{use}, også forbi en blokering"
  either: "{first} eller {second}"
  card: "Dette kort: {use}."

hindrance:
  none_home: "Kan ikke spilles: ingen brik er hjemme."
  none_out: "Kan ikke spilles: ingen brik er ude endnu."
  no_pair: "Kan ikke spilles: det kræver to enlige brikker på banen."
  blockade: "Kan ikke spilles: en blokering står i vejen."
  none_on_track: "Kan ikke spilles: ingen brik er på banen."
  no_way_back: "Kan ikke spilles: en brik i mål kan ikke gå baglæns."
  too_far: "Kan ikke spilles: det er for langt til målfelterne."
  own_piece: "Kan ikke spilles: en brik i mål står i vejen."
  not_deepest: "Kan ikke spilles: det når ikke det inderste ledige felt."
  steps_left: "Kan ikke spilles: der er ikke plads til alle {count} skridt."
  blockade_and_lane: "Kan ikke spilles: der er blokeret, eller det passer ikke i mål."
  lane: "Kan ikke spilles: tallet passer ikke til målfelterne."

advice:
  ask: Tip
  line: 💡 {why}
  wins: Vinder spillet!
  hits: Slår {victims} hjem.
  goal: Får en brik sikkert i mål.
  enter: Får en brik ud.
  deeper: Rykker en brik længere ind i mål.
  swap_ahead: Byttet bringer dit hold tættere på mål.
  swap_back: Byttet sætter det andet hold tilbage.
  short_cut: "En genvej: baglæns kommer brikken tæt på mål."
  pair: Danner et par, som er fredet.
  closer: Bringer en brik tættere på mål.
  loses: Dit hold mister en brik, men intet træk ser bedre ud.
  only: Det er dit eneste træk.
  least_bad: Det giver ingenting, men intet træk ser bedre ud.

gift_advice:
  wins: "{name} kan måske vinde spillet med det."
  hits: "{name} kan måske slå en modstander hjem med det."
  goal: "{name} kan måske få en brik i mål med det."
  enter: "{name} kan få en brik ud med det."
  useful: "{name} kan bruge det."
  unplayable: Du kan ikke spille det lige nu.
  spare: Dit hold mister mindst ved at give det her.

move:
  which: "{name}, vælg et træk"
  left:
    one: "{name}, du mangler 1 skridt"
    other: "{name}, du mangler {count} skridt"
  first: Vælg den første brik, der skal byttes.
  swap: "{first} og {second} bytter plads."
  enter: "{name} kommer ud."
  forward: "{name} går {count} frem."
  back: "{name} går {count} tilbage."
  lane: "{name} går {count} frem, ind i mål."
  bounce: "{name} vender om i målet."
  hits: "{name} slår {victims} hjem!"
  own_goal: "{name} lander på et fredet par og ryger selv hjem!"
  piece: Brik
  steps: Skridt
  go: Flyt
  swap_own: "{name}: to ens brikker, så intet ændrer sig."
  hits_partner: "Av: {name} slår makkeren {victims} hjem!"
  preview: "Hvis du gør: {what}"

deal:
  dealt: "{name} giver kort. Alle giver ét kort til makkeren."
  exchanged: Kortene er byttet.
  exchange: Makkerne bytter et kort
  discarded: "{name} kan ikke spille og smider hånden."
  helping: "{name} er i mål og flytter nu for {partner}!"
  no_heart: "{name} mangler et ❤️ og smider hånden."
  score: "{count}/8"

simulate:
  played: "{game}, seed {seed}. Spil: {games}, på {seconds} s."
  length: Et spil tager i snit {mean} ture; ni ud af ti tager {low} til {high}.
  wins: "Sejre, med fejlmargin (95 %):"
  team: Hold {number} ({level})
  everybody: Alle sammen
  agree: To spillere svarer ens i {percent} % af tilfældene.
  draws: Uafgjort
  minutes: Med mennesker er det cirka {minutes} minutter ({low} til {high}) ved {seconds} s pr. tur, over {rounds} runder.
  correct: "{percent} % af quizspørgsmålene besvares rigtigt."
  heat: Hvor brikkerne lander
  heat_note: Landinger på hvert felt pr. {per} spil, ud fra {count} spil
  about: Med mennesker ved bordet tager et spil cirka {minutes} minutter.
  rarely: Sjældent
  often: Ofte

overscan:
  title: Billedets kanter
  help: Til et tv, der skærer kanterne af.
  how: Gør margenen bredere, til du kan se alle fire gyldne hjørner.
  margin: Margen
  value: "{percent} %"

controls:
  title: Taster og knapper
  help: Vælg, hvad hver tast eller knap gør.
  for: Controller
  keyboard: Tastatur
  pad: Gamepads
  stick: Arkadejoysticks
  keyboard_help: Vælg en linje, og tryk på den nye tast. Er den optaget, bytter de to plads.
  pad_help: Det gælder alle gamepads. Venstre pind flytter altid.
  stick_help: Til joysticks og ukendte controllere. To knapper er nok.
  reset: Tilbage til standard
  press_key: Tryk på den nye tast til
  press_button: Tryk på den nye knap til
  wait: Vent blot, hvis den skal blive, som den er.
  needed: Den knap skal bruges til OK eller Tilbage.
  unusable: Den tast kan ikke bruges.
  taken: Den er “{button}”. Tryk igen for at bytte dem, eller vent.

button:
  confirm: OK, kast
  back: Tilbage
  peek: Kig
  hurry: Hurtigere
  pause: Menu
  help: Hjælp
  up: Op
  down: Ned
  left: Venstre
  right: Højre

log:
  title: Seneste træk
  empty: Der er ikke sket noget endnu.
  earlier: Tidligere
  latest: Seneste
  renamed: "{was} hedder nu {name}."
  forfeited: Turen for {name} blev sprunget over.
  put: "{name}: sat på felt {square}."
  piece_put: En brik for {name} blev flyttet med hånden.
  dealt: "{name} gav kort."
  to_bot: En bot spiller nu for {name}.
  to_person: En person spiller nu for {name}.
  undone: "↩️ Fortrudt: {what}"
  choice: Det seneste valg.
  change: En ændring fra menuen.

host:
  title: Værtens værktøjer
  help: "Afgør en tvivl: flyt en brik, spring en tur over, skift spillere. Alt kan fortrydes."
  move: Flyt en brik
  move_help: Sæt den, hvor I er enige om. Der sker ikke andet dér.
  which_piece: Hvilken brik? {name}
  where_to: Hvorhen? {name}
  at_home: Hjemme
  at_start: På sit startfelt
  in_lane: Felt {number} i sin målbane
  from_start:
    one: 1 felt fra sit startfelt
    other: "{count} felter fra sit startfelt"
  meter: Flyt barometeret
  meter_help: Vælg med venstre og højre, og tryk OK.
  meter_wins: I toppen er spillet vundet.
  skip: Spring turen over
  skip_help: Turen går videre fra {name}.
  rename: Skift et navn
  rename_help: Ved en tastefejl, eller når en ny overtager pladsen.
  rename_whom: Hvis navn?
  bots: Bot eller person
  bots_help: En bot kan passe pladsen for en, der går et øjeblik.
  bots_how: Vælg en plads for at give den til en bot eller tage den tilbage.

gone:
  whose: Ingen controller til {names}
  how: Spillet holder pause. Tilslut den igen, eller tag en ledig controller eller tastaturet, og tryk OK på den.
  shared: Controlleren er væk
  shared_how: Spillet holder pause. Tilslut den igen, eller brug en anden, og tryk OK.
  take: Tag pladsen
  share: Lad alle controllere spille den
  taken: Den controller har allerede en plads.

saves:
  unknown: Kan ikke læses

pad_test:
  title: Test controllerne
  help: Se hver knap og pind reagere.
  note: En knap, der bliver ved at lyse, sidder fast. En pind, der står skævt, er slidt.
  none: Ingen controller er tilsluttet. Sæt en til, så vises den her.
  rumble: Vibrér
  leave: Hold for at gå ud

terminal:
  no_such_display: Der er ingen skærm {number} lige nu, kun {count}. Den første bruges, til den dukker op.
  running: Kiosken kører. Ctrl+C her stopper den.
  no_pin: "Der er ingen pinkode, så operatørens menu forbliver låst, og kiosken kan ikke forlades fra sin egen skærm. Sæt en med: tabellone kiosk --set-pin"
  set_now: Sæt en pinkode nu? [J/n]
  new_pin: "Ny pinkode, 4 til 12 cifre:"
  again: "En gang til:"
  pin_set: Pinkoden er sat, i {file}. Hold Esc eller Start nede i tre sekunder for at taste den.

kiosk:
  language: 🌍 Sprog
  minutes: "{min}–{max} min"
  players:
    one: 1 spiller
    other: "{count} spillere"
  couples:
    one: 1 par
    other: "{count} par"
  invitation: Tryk på en knap, og spil med!
  offer: Ny her? Start dit eget spil
  still_there: Spiller I stadig?
  stay: Tryk på en knap for at fortsætte. Ellers bliver spillet ryddet væk.
  about: "{minutes} min"

circus:
  title: Circo
  players: 1 til {count} spillere
  tagline: Tre hurtige dyster med én knap. Kan du sætte dagens rekord?
  today: Dagens tre dyster
  how: Én knap er nok, og I får en prøverunde først. Hver dyst giver op til 1000 point. Hvor mange spiller?
  after: Efter {number} af {count} dyster
  total: I alt
  next: "Næste: {name}"
  points:
    one: 1 point
    other: "{count} point"
  among_the_best: Blandt dagens bedste!
  initials: Dine initialer
  letter: Skift bogstav
  best: Dagens bedste
  best_so_far: "Dagens rekord: {count}"
  record: Dagens rekord!
  place: Nummer {number} i dag!
  no_score: Prøv igen!
  to_beat: Kan du slå det?
  be_first: Bliv dagens første!
  you: Dig
  no_options: Circo har ingen valgmuligheder.

quick_contest:
  button: Lyndyst
  stars: Stjernerne indtil nu
  nobody: Der er ingen til at spille, eller alle sidder over. Det kan ændres under »Hvem er her?«.
  too_few_buttons: I er for mange om for få knapper til en dyst. Vær med på telefoner under »Hvem er her?«, tilslut flere controllere, eller lad nogle sidde over.

operator:
  clear_scores: Ryd dagens bedste
  pin: Operatørens pinkode
  wait:
    one: Forkert pinkode. Vent 1 sekund.
    other: Forkert pinkode. Vent {count} sekunder.
  no_pin: "Operatørens menu er låst, fordi der ikke er sat en pinkode. Den kan kun sættes i en terminal: tabellone kiosk --set-pin"
  title: Operatør
  all: Alle spil
  started: Startet
  finished: Afsluttet
  resume: Tilbage til kiosken
  clear: Ryd spillet
  reset: Nulstil tællerne
  quit: Stop kiosken

doctor:
  ok: ok
  note: bemærk
  problem: problem
  healthy: Ingen problemer fundet.
  problems:
    one: 1 problem fundet.
    other: "{count} problemer fundet."
  check_failed: Et tjek kunne ikke gøres færdigt ({cause}).
  check_failed_mend: Løs de andre problemer først. Bliver dette ved, så installér Tabellone igen.
  no_library: Der mangler et bibliotek ({cause}), så intet andet er tjekket.
  no_library_mend: Kør “pip install --force-reinstall -r requirements.txt” i Tabellones miljø, eller slet .venv, og start run.py igen. Har du hentet en færdig udgave, så pak den ud igen.
  versions: Python {python}, pygame-ce {pygame}, SDL {sdl}
  other_pygame: Dette er pygame {pygame}, men Tabellone skal bruge pygame-ce.
  other_pygame_mend: Kør “pip uninstall pygame” og derefter “pip install --force-reinstall pygame-ce”.
  fonts: Skrifttyperne er der.
  no_fonts: En skrifttype kan ikke læses ({cause}).
  no_fonts_mend: Kør “pip install --force-reinstall -r requirements.txt” i Tabellones miljø, eller slet .venv, og start run.py igen. Har du hentet en færdig udgave, så pak den ud igen.
  icons: Ikonerne er der.
  no_icons: Ikonerne mangler.
  no_icons_mend: Kør “pip install --force-reinstall -r requirements.txt” i Tabellones miljø, eller slet .venv, og start run.py igen. Har du hentet en færdig udgave, så pak den ud igen.
  assets: Alle {count} billeder og lyde er i {folder}
  no_assets: "Mangler eller er tomme i {folder}: {files}"
  no_assets_mend: Kopiér dem fra en nyhentet udgave, eller installér Tabellone igen.
  display: "Skærm: driveren er {driver}."
  no_display: Der er ingen skærm at tegne på ({cause}).
  no_display_mend: Sæt en skærm til, tænd den, og tjek SDL_VIDEODRIVER, hvis den er sat. Kør dette fra skrivebordet; uden skrivebord skal du stoppe en kørende kiosk og se pakker og grupper i docs/kiosk.md.
  unseen: "Skærm: driveren er {driver}, som intet viser."
  unseen_mend: Fjern SDL_VIDEODRIVER for at se spillet.
  screen: "Skærm {number}: {width} × {height} (--display {number})"
  remembered_screen: Den huskede skærm, {number}, er der.
  screen_gone: Den huskede skærm, {number}, er der ikke, så den første bruges.
  screen_gone_mend: Sæt den til, og tænd den, eller vælg en anden med --display N.
  sound: "Lyd: driveren er {driver}."
  no_sound: Ingen lydenhed kan åbnes, så spillene er uden lyd.
  no_sound_mend: Tænd tv’et eller højttalerne, og vælg dem i systemets lydindstillinger. På Linux uden skrivebord skal brugeren føjes til gruppen “audio”.
  unheard: "Lyd: driveren er dummy, som intet afspiller."
  unheard_mend: Fjern SDL_AUDIODRIVER for at høre spillet.
  pad: "Controller “{name}”: SDL har en opsætning. GUID {guid}"
  unmapped_pad: "Controller “{name}”: SDL har ingen opsætning, så den virker som et enkelt joystick. GUID {guid}"
  unmapped_pad_mend: Det er nok til at spille. Skal den virke som gamepad, så føj en linje for dette GUID til {file}
  no_pads: Ingen controller er tilsluttet. Et tastatur er nok.
  no_pads_mend: Vil du bruge en, så sæt den til eller par den, og kør dette igen.
  pads_failed: Controllere kan ikke bruges ({cause}). Tastatur og telefoner virker stadig.
  pads_failed_mend: Tag dem ud, genstart computeren, og kør dette igen.
  closed_pads: "Controllere i {folder}, som denne bruger ikke kan læse: {devices}"
  closed_pads_mend: Kør “sudo usermod -aG input BRUGER” med denne brugers navn, og log ind igen.
  closed_devices: "Enheder i {folder}, som denne bruger ikke kan læse: {devices}"
  closed_devices_mend: Det er normalt med et skrivebord. Uden, eller hvis en controller mangler, så kør “sudo usermod -aG input BRUGER”, og log ind igen.
  no_mappings: Ingen egne opsætninger af controllere. De skal i givet fald stå i {file}
  mappings: "Linjer brugt fra {file}: {count}"
  faulty_mappings: "Linjer i {file}, som ikke er opsætninger og springes over: {lines}"
  faulty_mappings_mend: "Ret eller slet dem. En opsætning er én linje: GUID,navn,a:b0,b:b1 og så videre."
  unreadable: "{file} kan ikke læses."
  unreadable_mend: Gør den til en fil, som denne bruger må læse, eller slet den.
  game: Spillet {game} kan indlæses.
  broken_game: "Spillet {game} kan ikke indlæses: {cause}"
  broken_game_mend: Fortryd ændringer i dets filer, eller installér Tabellone igen.
  settings_folder: Mappe til indstillinger
  data_folder: Mappe til data
  log_folder: Mappe til logfiler
  folder: "{purpose}: der kan skrives i {folder}, og {free} MB er ledige."
  unwritable: "{purpose}: der kan ikke skrives i {folder}, så intet gemmes der."
  unwritable_mend: Gør {obstacle} til en mappe, som denne bruger må skrive i, eller angiv en anden i TABELLONE_HOME.
  little_room: "{purpose}: {folder} har kun {free} MB ledige."
  little_room_mend: Gør plads på disken, eller angiv en mappe på en anden i TABELLONE_HOME.
  no_settings: Der er endnu ikke gemt indstillinger, så standarden bruges.
  settings: Indstillingerne i {file} er i orden.
  newer_settings: Indstillingerne i {file} er fra en nyere Tabellone. De bruges ikke, og ingen ændringer gemmes.
  newer_settings_mend: Opdatér Tabellone, eller flyt filen væk.
  damaged_settings: Indstillingerne i {file} er beskadigede.
  damaged_settings_mend: Ret eller slet filen. Ellers lægger næste start den til side og bruger standarden.
  seen:
    one: "{count} set kort huskes i {file}."
    other: "{count} sete kort huskes i {file}."
  newer_seen: Listen over sete kort i {file} er fra en nyere Tabellone. Den bruges ikke, så kort kan gå igen.
  newer_seen_mend: Opdatér Tabellone, eller flyt filen væk.
  damaged_seen: Listen over sete kort i {file} er beskadiget.
  damaged_seen_mend: Næste spil lægger den til side og begynder på en ny. Kort, som I har set, kan så komme igen.
  set_aside: "Beskadiget og tidligere lagt til side: {files}"
  set_aside_mend: Intet bruger dem, så de kan slettes. Kommer der flere, så tjek disken.
  saves: "Uafsluttede spil i {folder}: {count}"
  kiosk_saves: "Kioskens uafsluttede spil i {folder}: {count}"
  parties: "Uafsluttede fester i {folder}: {count}"
  damaged_party: Festen i {file} er beskadiget.
  damaged_party_mend: Vælg Fortsæt, så lægges den til side. Stjernerne er tabt, men et spil, der var i gang, kan fortsætte alene.
  newer_party: Festen i {file} er gemt af en nyere Tabellone.
  newer_party_mend: Opdatér Tabellone for at fortsætte den.
  people: "Tidligere gæster i {file}: {count}"
  damaged_people: Listen over tidligere gæster i {file} er beskadiget.
  damaged_people_mend: Næste fest lægger den til side og begynder på en ny.
  newer_people: Listen over tidligere gæster i {file} er fra en nyere Tabellone og bruges ikke.
  newer_people_mend: Opdatér Tabellone, eller slet filen.
  damaged_save: "De seneste gemte filer i {folder} kan ikke læses: {files}"
  damaged_save_mend: "Fortsæt spillet: de lægges til side, og det går videre fra filen før."
  lost_save: Ingen af de gemte filer i {folder} kan læses.
  lost_save_mend: "Tjek, at denne bruger må læse dem. I så fald er spillet tabt: slet dets mappe."
  newer_save: Spillet i {folder} er gemt af en nyere Tabellone.
  newer_save_mend: Opdatér Tabellone for at fortsætte det.
  crashed_saves: "Spil, der blev ved med at få kiosken til at gå ned, er lagt til side i {folder}: {games}"
  crashed_saves_mend: Send dem og logfilen med en fejlrapport, eller slet dem.
  kiosk: "Kioskens fil er {file}. Den er gyldig og tilbyder: {games}"
  broken_kiosk: "Kioskens fil kan ikke bruges: {cause}"
  broken_kiosk_mend: Ret den, eller begynd forfra med en kopi af {example}
  logo: Logoet {file} kan læses.
  broken_logo: Logoet {file} kan ikke læses ({cause}).
  broken_logo_mend: Brug en PNG, JPEG eller SVG, eller lad “logo” stå tom.
  pin: Operatørens pinkode er sat.
  no_pin: Kiosken har ingen pinkode, så operatørens menu forbliver låst.
  no_pin_mend: "Før du kører en kiosk, så sæt en med: {command}"
  plain_pin: Operatørens pinkode står med almindelige cifre, synlig for enhver, der ser filen.
  plain_pin_mend: "Gem den som hash med: {command}"
  coppie: Kiosken tilbyder og demonstrerer Coppie, som er for voksne.
  coppie_mend: Kan der komme børn, så fjern det fra “games” i {file}
  network: "Netværk: ingen port åbnes, før telefoner slås til."
  packs: "Dine egne spil i {folder}: {count}"
  broken_pack: "Dit spil {game} kan ikke indlæses. Problemer: {count}"
  broken_pack_mend: "Se dem med: tabellone check {game}"
  phones: "Telefoner ville finde denne computer på: {addresses}"
  phones_mend: "Hvis ingen kommer igennem: de er måske på et andet netværk eller på mobildata; et gæste-wi-fi kan isolere enhederne fra hinanden; eller en firewall blokerer TCP-port {port}. Vælg adressen med --host."
  no_network: Denne computer er ikke på et netværk, så telefoner kan ikke være med. Alle spil virker uden.
  no_network_mend: Gå på telefonernes wi-fi, ikke et andet netværk eller et gæste-wi-fi, der isolerer enhederne. En firewall skal lukke TCP-port {port} ind.
  busy_port: Den sædvanlige port til telefoner, {port}, er optaget.
  busy_port_mend: Luk programmet, der bruger den, eller vælg en anden med --port.

place_in:
  line: "{file}, linje {line}"
  object: "{file}, objekt {id}"

quiz:
  aloud: Sig svaret højt, og vis så løsningen.
  if_right: ✅ {what}
  if_wrong: ❌ {what}

problems:
  title:
    one: "{game}: 1 problem"
    other: "{game}: {count} problemer"
  page: "{number} af {count}"
  watching: Gem filen, så indlæses spillet igen.
  reloaded: Indlæst igen.

authoring:
  wrote: Skrev {file}
  made: Dit spil ligger i {folder}. Ret game.yaml og bunkerne i en editor og kortet i Tiled.
  watch: "Se hver ændring, når du gemmer: tabellone play {folder} --watch"
  shelve: Få det på hylden ved at flytte mappen til {folder}
  sound: "{game}: ingen problemer fundet. Felter: {squares}. Kort: {cards}."

starter:
  title: Mit spil
  tagline: Et kapløb rundt i haven med udfordringer og quiz undervejs.
  challenge: Udfordring
  quiz: Quiz
  short_cut: En genvej!
  nap: Tid til en lur

phones:
  title: Telefoner
  help: Lad telefoner på samme wi-fi tage plads. Det kræver ingen app.
  tip: Scan koden for at spille på din telefon.
  scan: Scan og vær med
  is_locked: Låst
  or_open: eller åbn
  code: Kode {code}
  open_at: Telefoner kan være med på {url}
  guests: Gæster
  connected:
    one: 1 tilsluttet
    other: "{count} tilsluttet"
  lock: Lås rummet
  address: Adresse
  off: Slå telefoner fra
  remove_help: Vælg en gæst for at fjerne vedkommende. Lås rummet for at holde dem ude.
  nobody: Ingen er kommet endnu.
  trouble: Kommer ingen igennem?
  cause:
    network: 📶 Telefonen er på et andet netværk eller på mobildata.
    guests: 🏨 Et gæste-wi-fi isolerer enhederne. Prøv et hotspot.
    firewall: 🧱 Computerens firewall blokerer port {port}.
  unheard: Ingen telefon? Måske et andet netværk, et gæste-wi-fi, der isolerer, eller en firewall på port {port}.
  busy: Port {port} bruges af et andet program. Luk det, eller vælg en anden med --port.
  forbidden: Denne bruger må ikke åbne port {port}. Vælg en over 1023 med --port.
  try_again: "{reason} Eller vælg Telefoner igen for at prøve port {port}."
  no_address: "“{host}” er ikke en af denne computers IPv4-adresser. Den har: {addresses}."
  phone: Telefon
  gone: Væk
  away: "Væk: {names}"
  take_over: 📱 Venter på {names}. Tryk OK for at spille pladsen her.
  whose_away: Ingen telefon til {names}
  away_how: Væk telefonen, eller scan koden igen, så får den sin plads tilbage. Eller tryk OK på den controller eller det tastatur, der skal overtage.
  wait: Vent videre
  sat: 📱 {name} spiller nu på telefon.
  sat_for: 📱 {name} har overtaget pladsen fra {was}.
  on_the_phone: På telefonen
  choosing: 📱 {name}
  answering: Svar på din telefon
  typing: 📱 Skriver…
  typed: 🔒 Svaret er afgivet
  aloud: 💬 Sig dit svar højt på tre
  said: 💬 Sagt højt
  shown: ✏️ Vist på papir
  on_paper: ✏️ Skriv dit svar, og vis det på tre
  no_game: Du er med! Værten vælger et spil.
  pick_seat: Vælg en plads
  seated: Du har en plads! Spillet starter på tv’et.
  no_seat: Ingen plads er ledig
  new_seat: En ny plads
  bots_seat: I stedet for 🤖 {name}
  with: med {names}
  waiting_for: Venter på {names}
  watch: Se på tv’et
  your_turn: Din tur!
  truth: Svar ærligt
  guess: Gæt deres svar
  both: Skriv dit svar
  won: Du vandt!
  over: Spillet er slut
  no_seat_note: Bed værten om at gøre plads til dig, eller se med på tv’et indtil næste spil.
  no_seat_left: Din plads spilles nu fra en anden enhed
  no_seat_left_note: Vil du have den igen, så bed værten frigive den under Controllere i menuen.
  unseated: Tv’et har taget din plads tilbage
  unseated_note: Den blev overtaget, eller en ændring blev fortrudt. Du kan tage en plads igen.
  locked_out: Rummet er låst
  locked_out_note: Vil du have en plads, så bed værten låse op under Telefoner i menuen.
  left: Du har forladt dette spil
  left_note: Vil du med igen, så bed værten tilføje dig i menuen.
  asking: Se på tv’et
  asking_note: Pladsen har været en andens. Ét tryk på OK ved tv’et giver dig den.
  declined: Du fik ikke den plads
  declined_note: Hvis den er din, så sig det til værten, og spørg igen.
  on_request: Bed tv’et om den
  answered: Dit svar er afgivet. Ingen ser det.
  placed: Nummer {number} af {count}
  lost_together: Ikke denne gang!
  request: "{name} beder om pladsen, som {owner} har"
  request_note: Telefonen vil se alt, hvad {owner} må se. Tillad det kun, hvis du ved, hvis den er.
  allow: Tillad

consent:
  note: Det kræver et hemmeligt ja fra alle. Tavshed er nej.
  asking: "{couple}: {question}"
  finding_a_place: Vi finder en plads til {name}…
  in_secret: Svaret gives i hemmelighed

vote:
  title: Alle stemmer
  question: Hvem skal det være?
  stakes: "Til den med flest stemmer: {what}"
  chosen:
    one: "{couple}, med 1 stemme!"
    other: "{couple}, med {count} stemmer!"
  tied: Stemmelighed! Loddet falder på {couple}.
  nobody: Ingen stemte.
