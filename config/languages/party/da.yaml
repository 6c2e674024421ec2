title: Fest
who: Hvem er her?
who_count: Hvem er her? {count} indtil nu
who_help: Lad nogen komme, gå eller sidde over, og se koden til telefoner.
by_phone: "Med telefon: Slå telefoner til, og scan koden."
by_code: "Med telefon: Peg kameraet på koden."
by_pad: "Hver ekstra controller: Tryk på en af dens knapper."
by_keyboard: Eller vælg Tilføj en person. I kan dele én controller eller tastaturet.
use_phones: Spil på telefoner
use_phones_help: Viser en kode at scanne. Ingen app, kun samme wi-fi.
ready: Alle er her!
add: Tilføj en person
add_again: Her igen?
tip_card: Vælg en person for at skifte navn, figur eller partner.
tip_pad: 🎮 Har du en controller? Tryk på en af dens knapper.
tip_again: Vælg dem, der er her igen, eller tilføj en ny.
nobody_yet: Der er ingen endnu. Luk nogen ind først.
is_here: 📱 {name} er her.
full: En fest har plads til højst {count}.
whose_pad: Hvis er denne controller?
somebody_new: En ny person
passed_round: Vi deles om den

earlier: Tidligere gæster
all_of_last: Alle fra sidste gang
forget_somebody: Glem en person
forget_whom: Hvem skal glemmes?

name: Navn
character: Figur
came_with: Kom sammen med
came_with_whom: Hvem kom {name} sammen med?
came_with_help: Kun de, der kom sammen, bliver inviteret til spil for par.
nobody: Ingen
opt_in: Med i spil for par
opt_in_help: Et par kommer først med, når begge har sagt ja.
host: Værtens telefon
host_help: Denne telefon bliver fjernbetjening til menuerne.
sit_out_now: Sid over i dette spil
sit_out_now_help: Spillet fortsætter uden vedkommende, som er med igen i det næste.
sit_out_next: Sid over i næste spil
sit_out_next_help: Man får stadig en stjerne for at være her.
up_to_them: 📱 Vælger selv
has_left: Går hjem
has_left_help: Stjernerne bliver gemt, og man kan komme igen under Tidligere gæster.
forget: Glem denne person

what_to_play: Hvad skal vi spille?
vote: Stem på det
on_the_list: Næste på listen
tag: "Til {count} · {minutes} min."
or_short: "{minutes} min. · kort spil {short}"
all_play: Alle er med
with_bots: Alle, og botter
some_play: "{count} spiller ad gangen"
for_couples: Til jeres {count} par
needs_couples: Kræver {count} par
needs_somebody: Kræver en spiller
bots_are_single: "{game} er for par, og en fests botter er singler. Tag det ud af --games."

next_time: "Først næste gang:"
versus: MOD
tip_seats: Vælg en plads for at skifte, hvem der sidder der.
make_couple: Dan et par
add_seat: Tilføj en plads
who_sits_here: Hvem sidder her?
swap_seats: Byt plads
a_bot: En bot
are_you_in: Er I med?
bots_will_do: Tilføj en plads for at spille mod botter
waits_for_couples: Mindst {count} par skal sige ja
opt_in_here: Kun de par, der siger ja, er med.
opt_in_on_phones: "📱 Par, der vil være med: Sig det på jeres telefoner, begge to."

wake: 📱 {names}, se på din telefon! Eller tryk OK for at spille her.
to_stars: Videre til stjernerne
back: Tilbage til festen
finale: Finale
finale_help: Slutter aftenen af med priser og et billede.
leave: Forlad festen
discard: Vil du smide denne fest væk?
damaged: Festens fil var beskadiget og er lagt til side som {file}. Et spil, der var i gang, kan stadig fortsættes.
people_damaged: Listen over tidligere gæster var beskadiget og er lagt til side som {file}.

who_are_you: Hvem er du?
who_are_you_note: Tryk på dit navn.
i_am_new: Jeg står ikke på listen
is_full: Festen er fyldt op
is_full_note: Når nogen går, kan du få deres plads.
you_are_in: Du er med!
you_are_in_note: Du kan godt låse telefonen. Tv’et kalder, når det er din tur.
cast_vote: Hvad skal vi spille?
you_are_next: Du kommer først til i næste spil.
you_left: Du har forladt festen
you_left_note: Dine stjerner er gemt.
come_back: Kom tilbage
you_sit_out: Du sidder over denne gang
you_sit_out_note: Du er med igen i spillet efter.
play_after_all: Spil alligevel
play_here: Spil på denne telefon
next_up: "Næste spil: {game}"
for_couples_only: Dette spil er for par
for_couples_note: Kom du sammen med nogen, så sig hvem nedenfor. Ellers nyd showet.
are_you_in_note: Du spiller sammen med {names}. Vil du hellere se på, så gør ingenting.
i_am_in: Jeg er med!
rather_watch: Jeg vil hellere se på
once_both_are_in: I får en plads, når {names} også har sagt ja.
yes_came_with: Ja, jeg kom sammen med {name}
not_together: Nej, det gjorde vi ikke
awaiting_partner: Nu skal {name} bekræfte på sin telefon, at I kom sammen.
thanks: Tak for i aften!
