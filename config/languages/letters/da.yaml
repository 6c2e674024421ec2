write: "Skriv til {chosen}, og begynd med: {start}"
write_to: Skriv til {chosen}
unsigned: Skriv videre herfra. Ingen underskrift!
use_cards: Brug kort i stedet
writing: "{first} og {second} skriver til {chosen}"
being_written: To breve bliver skrevet
own: To breve med deres egne ord
from_the_deck: To breve fra bunken
read: Læs begge højt for {chosen}
read_these: "{heading}: {first} {second}"
signed: "{symbol} {letter}"
have_read: Jeg har læst dem
listen: Hør efter! {reader} har brevene
reads: "{reader} læser højt"
show: Vis brevene
start:
  1: "{chosen}, for din skyld ville jeg gerne"
  2: "{chosen}, når du træder ind i et rum,"
  3: Vælg mig, {chosen}, og hver søndag
  4: "{chosen}, dit smil er bedre end"
  5: "{chosen}, jeg har ikke andet at byde på end"
  6: Stik af med mig, {chosen}, så kan vi
  7: "{chosen}, uden dig er jeg som"
  8: "{chosen}, jeg lover højtideligt aldrig at"
  9: Var du en dessert, {chosen}, var du
  10: "{chosen}, jeg vidste, det var dig, da"
  11: Om halvtreds år, {chosen}, skal du og jeg
  12: "{chosen}, med dig ville jeg dele min sidste"
