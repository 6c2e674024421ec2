title: Alle svarer!
asked: Et spørgsmål til alle.
turn: "{name} svarer. I andre, kig væk!"
turns: Nu svarer {names}
waiting: Venter på {names}
suspense: Og svaret er…
answer: Her er svaret!
late: Intet svar
right: Rigtigt svar fra {names}!
many_right: "{number} af {asked} svarede rigtigt!"
all_right: Alle svarede rigtigt!
none_right: Ingen svarede rigtigt.
how: "Vælg i hemmelighed, før tiden løber ud: på telefonen eller ved at trykke i svarets retning. På et hold bestemmer flertallet."
