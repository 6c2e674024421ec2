# What can be wrong with a pack. `what` names the cause, and `mend` gives the remedy.
hint:
  close: Intendevi «{name}»?
  choices: "Scegli tra: {names}."
  none: Per ora non ce ne sono.
shapes:
  int: un numero intero
  bool: yes oppure no
  string: un testo semplice
  list: un elenco, come [a, b]
  keys: chiavi con valori
enough:
  what: I problemi sono più di {most}.
  mend: Correggi questi e controlla di nuovo.
no_game:
  what: Il gioco «{name}» non esiste.
  mend: "{hint} Oppure indica una cartella con un game.yaml."
no_file:
  what: Il file «{name}» non esiste.
  mend: Controlla il nome, o metti il file nella cartella del gioco.
outside:
  what: «{name}» porta fuori dalla cartella del gioco.
  mend: Copia il file in quella cartella e indicalo da lì.
unreadable:
  what: "Non si può leggere: {cause}."
  mend: Chiudi i programmi che lo bloccano e controlla i permessi.
changed:
  what: Questa copia di un file del gioco è stata modificata.
  mend: Inizia una nuova partita.
big_file:
  what: Il file supera i {most} MB.
  mend: Accorcialo o dividilo in più mazzi.
big_pack:
  what: I mazzi superano in tutto i {most} MB.
  mend: Togline qualcuno.
many_pictures:
  what: Il gioco ha più di {most} immagini.
  mend: Togline qualcuna.
workbook:
  what: "Non è una cartella di lavoro leggibile: è danneggiata, oppure è un altro tipo di file."
  mend: Aprila in un foglio di calcolo e salvala come .xlsx, .ods o CSV.
big_workbook:
  what: Una volta aperta, questa cartella di lavoro è molto più grande di un mazzo. Basta una cella lontana dalle altre.
  mend: Copia solo le carte in una nuova cartella di lavoro, oppure salva il loro foglio come CSV.
no_reader:
  what: La parte di Tabellone che legge le cartelle di lavoro non si è avviata.
  mend: Reinstalla Tabellone, oppure salva le carte come CSV.
password:
  what: La cartella di lavoro è protetta da una password.
  mend: Salvane una copia senza.
encoding:
  what: Non è un testo.
  mend: Salvalo di nuovo in UTF-8.
tab:
  what: La riga è rientrata con una tabulazione.
  mend: Usa gli spazi.
yaml:
  what: "Questo non è YAML valido: {cause}."
  mend: "Controlla rientri e parentesi, qui e subito sopra. Un testo che contiene «: », o che inizia con una graffa o una virgoletta, va tutto tra \"virgolette\"."
documents:
  what: Qui inizia un secondo documento.
  mend: Togli la riga con tre trattini qui sopra.
many_values:
  what: Il file contiene più di {most} valori, o troppo testo, contando ogni alias per intero.
  mend: Accorcialo o dividilo.
deep:
  what: È annidato per più di {most} livelli.
  mend: Semplificalo.
alias:
  what: «{name}» non rimanda a nulla di completo più sopra.
  mend: Se è un testo che inizia con *, mettilo tra "virgolette".
brace:
  what: Un testo inizia con una graffa o una parentesi quadra.
  mend: Mettilo tutto tra "virgolette".
number_sign:
  what: "Per YAML questo # apre un commento."
  mend: "Metti il testo tra \"virgolette\". Se è un commento, lascia uno spazio dopo il #."
twice:
  what: «{name}» compare due volte, qui e alla riga {line}.
  mend: Togline o rinominane uno.
newer:
  what: Il formato {number} richiede un Tabellone più recente; questo legge il {known}.
  mend: Aggiorna Tabellone.
no_format:
  what: Il file non indica il suo formato.
  mend: "Aggiungi in cima la riga «format: {number}»."
no_keys:
  what: Il file non ha chiavi e valori.
  mend: "Inizia con «format: {number}». Il nome di un mazzo in testo semplice deve finire in .txt."
unknown_key:
  what: Chiave sconosciuta «{name}».
  mend: "{hint}"
missing:
  what: Manca «{name}».
  mend: Aggiungilo qui.
choice:
  what: «{name}» non può essere «{value}».
  mend: "{hint}"
shape:
  what: «{name}» non può essere «{value}».
  mend: "Ci vuole: {shape}."
too_low:
  what: «{name}» è troppo basso.
  mend: Usa almeno {bound}.
too_high:
  what: «{name}» è troppo alto.
  mend: Usa al massimo {bound}.
too_few:
  what: «{name}» ha troppo poche voci.
  mend: Ne servono almeno {bound}.
too_many:
  what: «{name}» ha troppe voci.
  mend: Tienine al massimo {bound}.
long_text:
  what: «{name}» supera i {bound} caratteri.
  mend: Accorcialo.
empty_text:
  what: «{name}» è vuoto.
  mend: Scrivi qualcosa o toglilo.
language:
  what: Lingua sconosciuta «{code}».
  mend: "{hint} Se fa parte di un testo, mettilo tra \"virgolette\"."
broken_off:
  what: Il testo si interrompe a «{code}».
  mend: Qui un testo con virgole o graffe va tra "virgolette".
color:
  what: «{value}» non è un colore.
  mend: "{hint} Oppure scrivilo come \"#ff8800\"."
effect:
  what: Effetto sconosciuto «{value}».
  mend: "{hint}"
effect_value:
  what: L’effetto «{name}» richiede un valore.
  mend: "Fallo seguire da due punti e uno spazio, come in «move: +2»."
one_effect:
  what: Ogni voce di «do» deve essere un solo effetto.
  mend: "Elencali uno per uno, come in [move: +2, throw_again]."
zero:
  what: Un effetto pari a 0 non fa nulla.
  mend: Toglilo o indica un altro numero.
perform:
  what: Solo una carta si può eseguire.
  mend: Qui usa «draw» con un mazzo.
needs_couples:
  what: «{name}» vale solo per le coppie.
  mend: "Scrivi «couples: true» sotto «players», oppure toglilo."
no_teams:
  what: "Non si gioca a squadre se ci sono coppie, «endings», «starter: chosen» o «agree»."
  mend: Togli «teams» da «players».
needs_few:
  what: «{name}» vale per {most} giocatori al massimo, non in coppia.
  mend: "Scrivi «couples: false» e «max: {most}» sotto «players», oppure toglilo."
needs_meter:
  what: Questo muove il contatore, ma il gioco non ne ha.
  mend: Aggiungi «meter», con «title» e «top».
no_counter:
  what: Non c’è un contatore chiamato “{name}”.
  mend: "{hint} I nomi stanno sotto “counters”."
amount:
  what: “{count} {counter}” non è il nome di un contatore.
  mend: "Scrivi prima il nome, tra graffe: {{counter}: {count}}."
same_icon:
  what: "Due contatori non si distinguono: hanno entrambi l’icona {icon}."
  mend: Dai a ciascuno la sua “icon”.
needs_prize:
  what: Questo sposta il premio, ma il gioco non ne ha.
  mend: Aggiungi “prize”, con “title” e “do”.
no_condition:
  what: Questo “if” non ha una condizione.
  mend: Aggiungi “has” o “place”.
two_limits:
  what: Sia “round_limit” sia “minutes” dicono quanto dura la partita.
  mend: Togline uno.
not_in_a_team:
  what: “{name}” sceglie un vincitore, ma con “endings” si vince o si perde insieme.
  mend: Togline uno.
no_last_round:
  what: “{name}” non succede mai, perché il gioco non ha un ultimo giro.
  mend: Aggiungi “round_limit” o “minutes”.
no_ending:
  what: Il percorso è un anello senza arrivo, e la partita non finirebbe mai.
  mend: Aggiungi “round_limit”, “minutes” o un effetto “win”, oppure dai a una casella la classe “finish”.
bad_next:
  what: "Un “next” della casella {number} non porta a un’altra casella: “{value}”."
  mend: Scegli un oggetto del livello “path”, o scrivi il numero di una casella.
many_ways:
  what: Dalla casella {number} partono più di {most} strade.
  mend: Dividile tra due bivi.
no_next:
  what: Dopo la casella {number} non c’è niente, e non è l’arrivo.
  mend: Dalle una proprietà chiamata “next”.
no_way_there:
  what: Nessuna strada porta alla casella {numbers}.
  mend: "Una casella con “next” non porta più al numero seguente: aggiungilo come “next 2”."
endings:
  what: Una corsa di squadra richiede «meter» e un finale sia per «meter» sia per «finish».
  mend: Aggiungi ciò che manca o togli «endings».
no_top:
  what: Il contatore non ha un «top» per {number} giocatori.
  mend: Aggiungilo, o indica un solo numero per tutti.
min_max:
  what: «min» è maggiore di «max».
  mend: Cambia uno dei due.
throw:
  what: "Questo tiro è impossibile con «dice: {dice}»."
  mend: Indica un numero per ogni dado. Per i doppi servono almeno due dadi.
option_taken:
  what: «{name}» è il nome di un’opzione predefinita.
  mend: Scegline un altro.
no_base:
  what: Non c’è un gioco «{name}» da estendere.
  mend: "{hint}"
extends_loop:
  what: Questi file si estendono a vicenda, o sono più di {most} di fila.
  mend: Chiudi la catena con un gioco incluso o con un file senza «extends».
map_or_boards:
  what: Una corsa richiede «map» oppure «boards».
  mend: "Tienine uno, per esempio «map: board.tmx»."
no_deck:
  what: Non c’è un mazzo «{name}» da usare qui.
  mend: "{hint} I mazzi si elencano sotto «decks»."
file_or_cards:
  what: Un mazzo richiede «file» oppure «cards».
  mend: Tienine uno.
not_inherited:
  what: Non c’è un mazzo ereditato «{name}» a cui aggiungere carte.
  mend: "{hint} «add» vale per un mazzo del gioco indicato da «extends». Un mazzo nuovo richiede «file» oppure «cards»."
add_or_replace:
  what: Il mazzo «{name}» viene sia sostituito sia ampliato.
  mend: Tieni solo «add» per giocare anche con le carte ereditate, oppure solo «file» o «cards» per farne a meno.
nothing_added:
  what: In «{name}» non c’è nessuna carta da aggiungere.
  mend: Scrivine una, oppure togli «add».
file_as_card:
  what: «{name}» sembra un file, ma in un elenco sarebbe il testo di una carta.
  mend: "«add» accetta un solo file oppure un elenco di carte. Per il file scrivi «add: {name}»."
big_deck:
  what: Con le aggiunte, il mazzo «{name}» supera le {most} carte.
  mend: Aggiungine meno, oppure sostituisci il mazzo.
empty_deck:
  what: Il mazzo «{name}» è vuoto.
  mend: Aggiungi una carta.
no_friendly:
  what: Il mazzo «{name}» non ha carte di livello friendly.
  mend: "Aggiungine una: quel livello si può sempre scegliere."
two_letters:
  what: Le dichiarazioni vanno a coppie, e c’è una sola carta friendly.
  mend: Aggiungine un’altra.
two_uses:
  what: Il mazzo «{name}» non può servire sia a «{first}» sia a «{second}».
  mend: Dai a ciascuno il suo mazzo.
text_or_questions:
  what: Una carta richiede «text» oppure «questions».
  mend: Indicane uno.
out_of_place:
  what: Questa carta ha «{name}», ma il mazzo è usato da «{use}», che non lo prevede.
  mend: Toglilo, o usa il mazzo con un altro effetto, come «quiz».
no_answer:
  what: Una carta quiz richiede «answer», da solo oppure con «wrong» o con «options».
  mend: Indica la risposta giusta e al massimo uno dei due.
no_choices:
  what: Questa carta non ha risposte sbagliate, ma il mazzo «{name}» è rivolto a tutti, e servono delle scelte.
  mend: Aggiungi almeno una risposta in «wrong», oppure spostala in un mazzo rivolto a un solo giocatore.
not_an_option:
  what: La risposta «{value}» non è tra le opzioni.
  mend: Scrivila com’è lì, oppure indica la sua lettera. Se le opzioni sono solo le risposte sbagliate, chiamale «wrong».
two_readings:
  what: "Le risposte si possono leggere in due modi: qui «{value}» può indicare «{first}» oppure «{second}»."
  mend: "Precisalo nell’intestazione: «Risposta testo», «Risposta lettera», «Risposta da 1» o «Risposta da 0»."
mixed_readings:
  what: Le righe indicano le risposte in modi diversi, quindi «{value}» può indicare «{first}» oppure «{second}».
  mend: "Scrivile tutte allo stesso modo: con le parole dell’opzione, la sua lettera o il suo numero."
answer_twice:
  what: La risposta «{value}» compare due volte tra le scelte.
  mend: Cambiane una.
seconds:
  what: Le lingue indicano un numero di secondi diverso.
  mend: Uniformale, o indica «seconds».
placeholder:
  what: "{name} non indica nessuno su questa carta."
  mend: "{hint}"
no_placeholders:
  what: "{name} comparirebbe così com’è: i nomi si inseriscono solo nelle carte."
  mend: Toglilo.
no_header:
  what: Nessuna riga dà un nome alle colonne, quindi non è chiaro che cosa contengano.
  mend: Aggiungi una prima riga con «text» sopra le carte. Per un elenco con una carta per riga, chiama il file .txt.
no_answer_column:
  what: Questo mazzo è un quiz, ma nessuna intestazione dice dove sono le domande e le risposte giuste.
  mend: Aggiungi una prima riga con «Domanda», «Risposta» e «Sbagliata 1» oppure «Opzione 1» e così via. In un semplice elenco, separa domanda e risposta con una tabulazione.
unread_options:
  what: "Le risposte sono lettere o numeri, ma nessuna colonna è intestata come opzione. Non lette: {names}."
  mend: "Intesta le opzioni «Opzione 1», «Opzione 2» e così via. Se non ce ne sono, fai iniziare quelle intestazioni con #."
column:
  what: Colonna sconosciuta «{name}».
  mend: "{hint} Quelle il cui titolo inizia con # o «note» vengono ignorate."
passed_over:
  what: La colonna «{name}» viene ignorata.
  mend: Al gioco non serve.
column_twice:
  what: Due colonne significano entrambe «{name}».
  mend: Togline o rinominane una.
many_columns:
  what: La riga ha più di {most} colonne.
  mend: Togli quelle che non servono.
no_text:
  what: La riga con «{value}» non ha domanda né testo.
  mend: Scrivine uno, oppure togli la riga.
stray_cell:
  what: «{value}» è in una colonna senza titolo.
  mend: Dalle un titolo. Se è il resto di un testo con virgola o punto e virgola, metti quel testo tra "virgolette".
quotes:
  what: In questa riga una virgoletta apre una cella e non la chiude.
  mend: Chiudila, e raddoppia le virgolette dentro la cella.
json:
  what: "Non è JSON valido: {cause}."
  mend: Controlla virgole, virgolette e parentesi, qui e appena sopra.
no_records:
  what: Questo JSON non contiene domande.
  mend: Serve un elenco di oggetti, ognuno con «question» e «answer».
aiken:
  what: «{value}» non rientra in una domanda con opzioni e risposta.
  mend: "Scrivi la domanda, poi le opzioni come «A.», «B.» e così via, una per riga, e infine «ANSWER: B»."
kind:
  what: Tipo di casella sconosciuto «{name}».
  mend: "{hint} I tipi si elencano sotto «squares»."
like_loop:
  what: Questi tipi rimandano l’uno all’altro con «like».
  mend: Descrivine uno per intero.
at_number:
  what: «{name}» non è il numero di una casella.
  mend: Sotto «at» scrivi un numero per ogni casella.
no_square:
  what: "La casella {number} non esiste: il percorso finisce a {last}."
  mend: Indica un numero più basso o aggiungi caselle alla mappa.
no_path:
  what: La mappa non ha un livello oggetti «{name}» con le caselle.
  mend: In Tiled crea un livello oggetti, chiamalo «{name}» e metti un punto o un’ellisse per ogni casella.
short_path:
  what: Il livello «{name}» ha meno di {least} caselle.
  mend: Aggiungine.
many_squares:
  what: Il percorso ha più di {most} caselle.
  mend: Accorcialo.
many_places:
  what: Il podio ha più di {most} posti.
  mend: Togli questo.
unnumbered:
  what: Questo oggetto in «{layer}» si chiama «{name}», ma ci vuole un numero da {first} in su.
  mend: Imposta il suo Nome in Tiled, o spostalo in un altro livello.
repeat:
  what: Questo oggetto e l’oggetto {other} si chiamano entrambi {number}.
  mend: Dai a ciascuno il suo numero.
gap:
  what: "«{layer}» ha un buco prima di questo oggetto: nessuno si chiama {numbers}."
  mend: Aggiungi ciò che manca o rinumerali.
no_start:
  what: "«{layer}» non ha la partenza: nessun oggetto si chiama {numbers}."
  mend: "Le pedine partono da 0: aggiungi una casella con quel nome."
unreachable:
  what: "Il traguardo è irraggiungibile: nessuna pedina supera la casella {number}."
  mend: Controlla le caselle che rimandano indietro, «dice» e «finish».
dead_end:
  what: Dalla casella {numbers} il traguardo è irraggiungibile.
  mend: Fa’ che quella casella sposti la pedina, o cambia «dice» o «finish».
loop:
  what: "Queste caselle fanno girare la pedina in tondo: {numbers}."
  mend: "Cambiane una o scrivi «chain: no»."
endless_deck:
  what: Ogni carta di «{name}» ne fa pescare un’altra, all’infinito.
  mend: Aggiungine una che non lo faccia.
no_fit:
  what: Il testo «{value}» non entra nello schermo e verrebbe troncato.
  mend: Accorcialo a circa {most} caratteri.
icon:
  what: L’icona «{value}» non è un singolo emoji.
  mend: Incolla un solo emoji, o indica un file sotto «picture».
layer:
  what: La mappa richiede un livello oggetti «{layer}» con le caselle da {first} a {last}, una volta ciascuna.
  mend: Parti dalla mappa inclusa di Partners.
card_uses:
  what: Una carta deve avere uno o due usi.
  mend: Scegli tra «steps» (non 0), «enters», «split» e «swaps».
only_use:
  what: Una carta con «split» o «swaps» non può avere altri usi.
  mend: Fanne due carte.
card_name:
  what: Il nome della carta, «{name}», non è una sola parola.
  mend: Togli gli spazi.
few_cards:
  what: Per tre mani servono {needed} carte, e ce ne sono {number}.
  mend: Aumenta qualche «count».
endless_deal:
  what: Con queste carte nessuna partita potrebbe finire.
  mend: Tienine una che fa uscire e una che muove di un passo.
pin:
  what: Questo non è un PIN.
  mend: "Lascialo vuoto ed esegui: tabellone kiosk --set-pin"
kiosk_option:
  what: "{reason}"
  mend: Correggi o togli la riga.
needs_free_text:
  what: Con own-letters ciò che scrivono i visitatori compare sullo schermo, ma free_text non lo consente.
  mend: "Togli l’opzione o aggiungi «free_text: yes»."
too_bold:
  what: «{name}» supera highest_level, che è {level}.
  mend: Toglilo o alza highest_level.
