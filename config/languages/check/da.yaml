# What can be wrong with a pack. `what` names the cause, and `mend` gives the remedy.
hint:
  close: Mente du “{name}”?
  choices: "Vælg mellem: {names}."
  none: Der er ingen endnu.
shapes:
  int: et helt tal
  bool: yes eller no
  string: almindelig tekst
  list: en liste, fx [a, b]
  keys: nøgler med værdier
enough:
  what: Der er over {most} problemer.
  mend: Ret disse, og tjek igen.
no_game:
  what: Der er intet spil, der hedder “{name}”.
  mend: "{hint} Eller angiv en mappe med en game.yaml."
no_file:
  what: Filen “{name}” findes ikke.
  mend: Tjek stavningen, eller læg filen i spillets mappe.
outside:
  what: “{name}” fører ud af spillets mappe.
  mend: Kopiér selve filen ind i mappen, og angiv den derfra.
unreadable:
  what: "Den kan ikke læses: {cause}."
  mend: Luk programmer, der låser den, og tjek, at du må læse den.
changed:
  what: Denne kopi af en spilfil er blevet ændret.
  mend: Start et nyt spil.
big_file:
  what: Filen er større end {most} MB.
  mend: Gør den kortere, eller del den i flere bunker.
big_pack:
  what: Bunkerne fylder over {most} MB tilsammen.
  mend: Udelad nogle.
many_pictures:
  what: Spillet har over {most} billeder.
  mend: Udelad nogle.
workbook:
  what: "Dette er ikke et regneark, der kan læses: det er beskadiget eller en anden slags fil."
  mend: Åbn det i et regnearksprogram, og gem det som .xlsx, .ods eller CSV.
big_workbook:
  what: Pakket ud er dette regneark langt større, end en bunke må være. Én celle langt fra de andre er nok til det.
  mend: Kopiér kun kortene til et nyt regneark, eller gem deres ark som CSV.
no_reader:
  what: Den del af Tabellone, der læser regneark, startede ikke.
  mend: Installér Tabellone igen, eller gem kortene som CSV.
password:
  what: Regnearket er låst med en adgangskode.
  mend: Gem en kopi uden.
encoding:
  what: Dette er ikke tekst.
  mend: Gem filen igen som UTF-8.
tab:
  what: Linjen er rykket ind med en tabulator.
  mend: Brug mellemrum.
yaml:
  what: "Dette er ikke gyldig YAML: {cause}."
  mend: "Tjek indrykning og parenteser her og lige over. En tekst med “: ”, eller som begynder med en klamme eller et citationstegn, skal stå helt i \"anførselstegn\"."
documents:
  what: Her begynder et nyt dokument.
  mend: Fjern linjen med tre streger ovenfor.
many_values:
  what: Filen har over {most} værdier eller for megen tekst, når hvert alias tælles helt med.
  mend: Gør den kortere, eller del den.
deep:
  what: Det er indlejret i mere end {most} niveauer.
  mend: Gør det fladere.
alias:
  what: “{name}” henviser ikke til noget færdigt længere oppe.
  mend: Er det en tekst, der begynder med *, så sæt den i "anførselstegn".
brace:
  what: En tekst begynder med en klamme.
  mend: Sæt "anførselstegn" om det hele.
number_sign:
  what: "YAML opfatter dette # som starten på en kommentar."
  mend: "Sæt teksten i \"anførselstegn\". Er det en kommentar, så sæt et mellemrum efter #."
twice:
  what: “{name}” står to gange, her og i linje {line}.
  mend: Fjern eller omdøb den ene.
newer:
  what: Format {number} kræver en nyere Tabellone; denne læser {known}.
  mend: Opdater Tabellone.
no_format:
  what: Filen angiver ikke sit format.
  mend: "Tilføj linjen “format: {number}” øverst."
no_keys:
  what: Filen har ingen nøgler og værdier.
  mend: "Begynd med “format: {number}”. En bunke i ren tekst skal have et navn, der ender på .txt."
unknown_key:
  what: Ukendt nøgle “{name}”.
  mend: "{hint}"
missing:
  what: “{name}” mangler.
  mend: Tilføj det her.
choice:
  what: “{name}” kan ikke være “{value}”.
  mend: "{hint}"
shape:
  what: “{name}” kan ikke være “{value}”.
  mend: Det skal være {shape}.
too_low:
  what: “{name}” er for lavt.
  mend: Brug mindst {bound}.
too_high:
  what: “{name}” er for højt.
  mend: Brug højst {bound}.
too_few:
  what: “{name}” har for få punkter.
  mend: Der skal være mindst {bound}.
too_many:
  what: “{name}” har for mange punkter.
  mend: Hold det på højst {bound}.
long_text:
  what: “{name}” er længere end {bound} tegn.
  mend: Gør det kortere.
empty_text:
  what: “{name}” er tom.
  mend: Skriv noget, eller fjern det.
language:
  what: Ukendt sprog “{code}”.
  mend: "{hint} Er det en del af en tekst, så sæt den i \"anførselstegn\"."
broken_off:
  what: Teksten brydes af ved “{code}”.
  mend: En tekst med komma eller klamme skal stå i "anførselstegn" her.
color:
  what: “{value}” er ikke en farve.
  mend: "{hint} Eller skriv den som \"#ff8800\"."
effect:
  what: Ukendt effekt “{value}”.
  mend: "{hint}"
effect_value:
  what: Effekten “{name}” kræver en værdi.
  mend: "Skriv kolon og mellemrum efter den, som i “move: +2”."
one_effect:
  what: Hvert punkt i “do” skal være præcis én effekt.
  mend: "Skriv dem hver for sig, som i [move: +2, throw_again]."
zero:
  what: En effekt på 0 gør ingenting.
  mend: Fjern den, eller angiv et andet tal.
perform:
  what: Kun et kort kan udføres.
  mend: Brug “draw” med en bunke her.
needs_couples:
  what: “{name}” er kun for par.
  mend: "Skriv “couples: true” under “players”, eller fjern det."
no_teams:
  what: "Hold kan ikke spille et spil med par, “endings”, “starter: chosen” eller “agree”."
  mend: Fjern “teams” fra “players”.
needs_few:
  what: “{name}” er for højst {most} spillere, som ikke er par.
  mend: "Skriv “couples: false” og “max: {most}” under “players”, eller fjern det."
needs_meter:
  what: Dette flytter måleren, men spillet har ingen.
  mend: Tilføj “meter” med “title” og “top”.
no_counter:
  what: Der er ingen tæller ved navn “{name}”.
  mend: "{hint} De navngives under “counters”."
amount:
  what: “{count} {counter}” er ikke navnet på en tæller.
  mend: "Skriv navnet først, i krøllede parenteser: {{counter}: {count}}."
same_icon:
  what: To tællere ligner hinanden, for de har begge ikonet {icon}.
  mend: Giv hver sit eget “icon”.
needs_prize:
  what: Dette flytter præmien, men spillet har ingen.
  mend: Tilføj “prize” med “title” og “do”.
no_condition:
  what: Dette “if” har ingen betingelse.
  mend: Giv det “has” eller “place”.
two_limits:
  what: Både “round_limit” og “minutes” siger, hvor længe spillet varer.
  mend: Fjern den ene.
not_in_a_team:
  what: “{name}” udpeger én vinder, men med “endings” vinder eller taber alle sammen.
  mend: Fjern den ene.
no_last_round:
  what: “{name}” sker aldrig, for spillet har ingen sidste runde.
  mend: Tilføj “round_limit” eller “minutes”.
no_ending:
  what: Banen er en ring uden mål, så spillet ville aldrig slutte.
  mend: Tilføj “round_limit”, “minutes” eller en “win”-effekt, eller giv et felt klassen “finish”.
bad_next:
  what: "Et “next” på felt {number} fører ikke til et andet felt: “{value}”."
  mend: Vælg et objekt i laget “path”, eller skriv et felts nummer.
many_ways:
  what: Der går mere end {most} veje ud fra felt {number}.
  mend: Fordel dem på to skilleveje.
no_next:
  what: Der kommer intet efter felt {number}, og det er ikke målet.
  mend: Giv det en egenskab ved navn “next”.
no_way_there:
  what: Ingen vej fører til felt {numbers}.
  mend: Et felt med “next” fører ikke længere til det næste nummer, så tilføj det som “next 2”.
endings:
  what: Et holdspil kræver en “meter” og en slutning for både “meter” og “finish”.
  mend: Tilføj det, der mangler, eller fjern “endings”.
no_top:
  what: Måleren har ingen “top” for {number} spillere.
  mend: Tilføj en, eller angiv ét tal for alle.
min_max:
  what: “min” er større end “max”.
  mend: Ret det ene.
throw:
  what: "Det kan ikke slås med “dice: {dice}”."
  mend: Angiv ét tal pr. terning. Par kræver mindst to terninger.
option_taken:
  what: “{name}” er navnet på en indbygget indstilling.
  mend: Vælg et andet.
no_base:
  what: Der er intet spil “{name}” at bygge videre på.
  mend: "{hint}"
extends_loop:
  what: Disse filer bygger på hinanden, eller mere end {most} i træk.
  mend: Slut kæden med et medfølgende spil eller en fil uden “extends”.
map_or_boards:
  what: Et kapløb kræver enten “map” eller “boards”.
  mend: "Behold det ene, fx “map: board.tmx”."
no_deck:
  what: Der er ingen bunke “{name}” at bruge her.
  mend: "{hint} Bunker står under “decks”."
file_or_cards:
  what: En bunke kræver enten “file” eller “cards”.
  mend: Behold det ene.
not_inherited:
  what: Der er ingen arvet bunke “{name}” at føje kort til.
  mend: "{hint} “add” er til en bunke fra det spil, som “extends” nævner. En ny bunke kræver “file” eller “cards”."
add_or_replace:
  what: Bunken “{name}” bliver både erstattet og udvidet.
  mend: Behold kun “add” for også at spille med de arvede kort, eller kun “file” eller “cards” for at spille uden dem.
nothing_added:
  what: Der er ingen kort at tilføje i “{name}”.
  mend: Skriv et dér, eller fjern “add”.
file_as_card:
  what: “{name}” ligner en fil, men i en liste ville det være teksten på et kort.
  mend: "“add” tager enten én fil eller en liste af kort. Skriv “add: {name}” for at bruge filen."
big_deck:
  what: Med det tilføjede har bunken “{name}” over {most} kort.
  mend: Tilføj færre, eller erstat bunken.
empty_deck:
  what: Bunken “{name}” er tom.
  mend: Tilføj et kort.
no_friendly:
  what: Bunken “{name}” har intet kort på niveauet friendly.
  mend: Tilføj et, for det niveau kan altid vælges.
two_letters:
  what: Erklæringer gives to og to, og der er kun ét friendly-kort.
  mend: Tilføj et mere.
two_uses:
  what: Bunken “{name}” kan ikke bruges til både “{first}” og “{second}”.
  mend: Giv dem hver sin bunke.
text_or_questions:
  what: Et kort kræver enten “text” eller “questions”.
  mend: Giv det det ene.
out_of_place:
  what: Kortet har “{name}”, men bunken bruges af “{use}”, som ikke kan bruge det.
  mend: Fjern det, eller brug bunken med en anden effekt, fx “quiz”.
no_answer:
  what: Et quizkort kræver et “answer”, alene eller med enten “wrong” eller “options”.
  mend: Angiv det rigtige svar og højst det ene af de to.
no_choices:
  what: Kortet har ingen forkerte svar, men bunken “{name}” stilles til alle, og de skal have noget at vælge imellem.
  mend: Giv det mindst ét svar under “wrong”, eller flyt det til en bunke, der stilles til én spiller.
not_an_option:
  what: Svaret “{value}” er ikke en af mulighederne.
  mend: Skriv det, som det står der, eller angiv dets bogstav. Hvis mulighederne kun er de forkerte svar, så kald dem “wrong”.
two_readings:
  what: "Svarene kan læses på to måder: her kan “{value}” betyde “{first}” eller “{second}”."
  mend: "Skriv hvilken i overskriften: “Svar tekst”, “Svar bogstav”, “Svar fra 1” eller “Svar fra 0”."
mixed_readings:
  what: Rækkerne angiver svarene på forskellige måder, så “{value}” kan betyde “{first}” eller “{second}”.
  mend: "Skriv dem alle på samme måde: med mulighedens egne ord, dens bogstav eller dens nummer."
answer_twice:
  what: Svaret “{value}” står to gange blandt mulighederne.
  mend: Ret det ene.
seconds:
  what: Sprogene nævner forskellige antal sekunder.
  mend: Få dem til at stemme, eller angiv “seconds”.
placeholder:
  what: "{name} nævner ingen på dette kort."
  mend: "{hint}"
no_placeholders:
  what: "{name} ville blive vist, som det står: navne sættes kun ind på kort."
  mend: Fjern det.
no_header:
  what: Ingen række navngiver kolonnerne, så det er uklart, hvad de rummer.
  mend: Tilføj en første række med “text” over kortene. En ren liste med ét kort pr. linje skal ende på .txt.
no_answer_column:
  what: Denne bunke er en quiz, men ingen overskrifter siger, hvor spørgsmålene og de rigtige svar står.
  mend: Tilføj en første række med “Spørgsmål”, “Svar” og “Forkert 1” eller “Mulighed 1” og så videre. I en almindelig liste skal der et tabulatortegn mellem spørgsmål og svar.
unread_options:
  what: "Svarene er bogstaver eller tal, men ingen kolonne hedder noget med mulighed. Ikke læst: {names}."
  mend: "Kald mulighederne “Mulighed 1”, “Mulighed 2” og så videre. Hvis der ingen er, så start de overskrifter med #."
column:
  what: Ukendt kolonne “{name}”.
  mend: "{hint} En kolonne, hvis overskrift begynder med # eller “note”, læses ikke."
passed_over:
  what: Kolonnen “{name}” springes over.
  mend: Spillet har ikke brug for den.
column_twice:
  what: To kolonner betyder begge “{name}”.
  mend: Fjern eller omdøb den ene.
many_columns:
  what: Rækken har over {most} kolonner.
  mend: Fjern de overflødige.
no_text:
  what: Rækken med “{value}” har hverken spørgsmål eller tekst.
  mend: Skriv en tekst, eller fjern rækken.
stray_cell:
  what: “{value}” står i en kolonne uden overskrift.
  mend: Giv den et navn. Er det resten af en tekst med komma eller semikolon, så sæt teksten i "anførselstegn".
quotes:
  what: Et anførselstegn åbner en celle i denne række uden at lukke den.
  mend: Luk den, og skriv anførselstegn inde i cellen dobbelt.
json:
  what: "Dette er ikke gyldig JSON: {cause}."
  mend: Tjek kommaer, anførselstegn og parenteser her og lige ovenfor.
no_records:
  what: Denne JSON indeholder ingen spørgsmål.
  mend: Den skal have en liste af objekter, hver med “question” og “answer”.
aiken:
  what: “{value}” passer ikke ind i et spørgsmål med svarmuligheder og svar.
  mend: "Skriv spørgsmålet, så mulighederne som “A.”, “B.” og så videre, én på hver linje, og til sidst “ANSWER: B”."
kind:
  what: Ukendt slags felt “{name}”.
  mend: "{hint} Slagsene står under “squares”."
like_loop:
  what: Disse slags er “like” hinanden i ring.
  mend: Beskriv en af dem helt.
at_number:
  what: “{name}” er ikke nummeret på et felt.
  mend: Skriv ét nummer pr. felt under “at”.
no_square:
  what: "Der er intet felt {number}: banen slutter ved {last}."
  mend: Angiv et lavere nummer, eller tilføj felter på kortet.
no_path:
  what: Kortet har intet objektlag “{name}” med felter.
  mend: Opret et objektlag i Tiled, kald det “{name}”, og sæt et punkt eller en ellipse for hvert felt.
short_path:
  what: Laget “{name}” har færre end {least} felter.
  mend: Tilføj nogle.
many_squares:
  what: Banen har over {most} felter.
  mend: Gør den kortere.
many_places:
  what: Skamlen har over {most} pladser.
  mend: Fjern denne.
unnumbered:
  what: Dette objekt i “{layer}” hedder “{name}” og skal have et tal fra {first} og op.
  mend: Ret dets navn i Tiled, eller flyt det til et andet lag.
repeat:
  what: Dette objekt og objekt {other} hedder begge {number}.
  mend: Giv dem hver sit nummer.
gap:
  what: "“{layer}” har et hul før dette objekt: intet hedder {numbers}."
  mend: Tilføj det manglende, eller nummerér igen.
no_start:
  what: "“{layer}” har ingen start: intet objekt hedder {numbers}."
  mend: Brikkerne begynder på 0, så tilføj et felt med det navn.
unreachable:
  what: "Målet kan ikke nås: ingen brik kommer forbi felt {number}."
  mend: Se på felterne, der sender brikker tilbage, og på “dice” og “finish”.
dead_end:
  what: Målet kan ikke nås fra felt {numbers}.
  mend: Lad feltet sende brikken videre, eller ret “dice” eller “finish”.
loop:
  what: "Disse felter sender en brik rundt i ring: {numbers}."
  mend: "Ret et af dem, eller skriv “chain: no”."
endless_deck:
  what: Hvert kort i “{name}” trækker et nyt, i ring.
  mend: Tilføj et kort, der ikke gør.
no_fit:
  what: Teksten “{value}” kan ikke være på skærmen og ville blive skåret af.
  mend: Kort den ned til cirka {most} tegn.
icon:
  what: Ikonet “{value}” er ikke én emoji.
  mend: Indsæt en enkelt emoji, eller angiv en fil under “picture”.
layer:
  what: Kortet skal have et objektlag “{layer}” med felterne {first} til {last}, én gang hver.
  mend: Begynd med det medfølgende kort til Partners.
card_uses:
  what: Et kort skal have en eller to anvendelser.
  mend: Vælg mellem “steps” (ikke 0), “enters”, “split” og “swaps”.
only_use:
  what: Et kort med “split” eller “swaps” kan ikke bruges til andet.
  mend: Lav det om til to kort.
card_name:
  what: Kortets navn, “{name}”, er ikke ét ord.
  mend: Fjern mellemrummene.
few_cards:
  what: Tre runder kræver {needed} kort, og der er {number}.
  mend: Sæt nogle antal op.
endless_deal:
  what: Intet spil kan slutte med disse kort.
  mend: Behold et, der får en brik ud, og et, der går ét skridt.
pin:
  what: Dette er ikke en PIN.
  mend: "Lad feltet stå tomt, og kør: tabellone kiosk --set-pin"
kiosk_option:
  what: "{reason}"
  mend: Ret eller fjern linjen.
needs_free_text:
  what: Med own-letters vises det, de besøgende skriver, på skærmen, og det tillader free_text ikke.
  mend: "Fjern indstillingen, eller tilføj »free_text: yes«."
too_bold:
  what: “{name}” er over highest_level, som er {level}.
  mend: Fjern det, eller hæv highest_level.
