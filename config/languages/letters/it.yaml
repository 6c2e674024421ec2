write: "Scrivi a {chosen}, partendo da: {start}"
write_to: Scrivi a {chosen}
unsigned: Continua la frase. Non firmare!
use_cards: Usiamo le carte
writing: "{first} e {second} scrivono a {chosen}"
being_written: Due lettere sono in arrivo
own: Due lettere, con parole loro
from_the_deck: Due lettere dal mazzo
read: Leggile tutte e due a {chosen}
read_these: "{heading}: {first} {second}"
signed: "{symbol} {letter}"
have_read: Le ho lette
listen: Silenzio! {reader} ha le lettere
reads: "{reader} legge ad alta voce"
show: Mostra le lettere
start:
  1: "{chosen}, per te sarei capace di"
  2: "{chosen}, quando entri in una stanza,"
  3: Scegli me, {chosen}, e ogni domenica
  4: "{chosen}, il tuo sorriso è meglio di"
  5: "{chosen}, non ho altro da offrirti che"
  6: Scappa con me, {chosen}, e andremo a
  7: "{chosen}, senza di te sono come"
  8: "{chosen}, giuro solennemente di non"
  9: Se fossi un dolce, {chosen}, saresti
  10: "{chosen}, ho capito che eri tu quando"
  11: Tra cinquant’anni, {chosen}, io e te
  12: "{chosen}, con te dividerei perfino"
