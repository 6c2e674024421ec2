# Vennequiz: facts about the active player and their tastes. Three questions a card, on the theme of its icon.
# A question has two to four options, or none when it is open.
# "or_open: true" marks one that two friends who write their answers are asked without its options.
# Keep a question with options on every card, for bots and for games without open questions.
format: 1
cards:
  - icon: "⏰"
    questions:
      - text:
          en: "What does {player} do when the alarm goes off?"
          it: "Che fa {player} quando suona la sveglia?"
          da: "Hvad gør {player}, når vækkeuret ringer?"
        options:
          - {en: "Get straight up", it: "Si alza subito", da: "Står op med det samme"}
          - {en: "Bargain for five more minutes", it: "Contratta altri cinque minuti", da: "Forhandler om fem minutter mere"}
          - {en: "Sleep right through it", it: "Non la sente proprio", da: "Sover videre uden at høre det"}
          - {en: "Nothing: already awake", it: "Ha già gli occhi aperti", da: "Er allerede vågen"}
      - text:
          en: "Running late in the morning, what does {player} skip first?"
          it: "Quando fa tardi la mattina, a cosa rinuncia {player}?"
          da: "Hvad springer {player} over, når morgenen er ved at skride?"
        or_open: true
        options:
          - {en: "Breakfast", it: "Alla colazione", da: "Morgenmaden"}
          - {en: "Matching socks", it: "Ai calzini appaiati", da: "At finde to ens sokker"}
          - {en: "Being pleasant", it: "Alle buone maniere", da: "Det gode humør"}
          - {en: "Arriving on time", it: "Ad arrivare in orario", da: "At komme til tiden"}
      - text:
          en: "No alarm, no plans, no noise. At what hour does {player} get up?"
          it: "Niente sveglia, niente impegni, niente rumori. A che ora si alza {player}?"
          da: "Intet vækkeur, ingen planer, ingen larm. Hvad tid står {player} op?"
  - icon: "🍕"
    questions:
      - text:
          en: "When does {player} eat the best bit on the plate?"
          it: "Il boccone più buono del piatto: quando lo mangia {player}?"
          da: "Hvornår spiser {player} det bedste på tallerkenen?"
        options:
          - {en: "First, to be safe", it: "Subito, per sicurezza", da: "Først, for en sikkerheds skyld"}
          - {en: "Last, as a reward", it: "Alla fine, come premio", da: "Til sidst, som belønning"}
          - {en: "A little with every bite", it: "Un po’ a ogni forchettata", da: "Lidt i hver bid"}
      - text:
          en: "Which crime against pizza could {player} most easily forgive?"
          it: "Quale delitto contro la pizza perdonerebbe più facilmente {player}?"
          da: "Hvilken forbrydelse mod pizza har {player} lettest ved at tilgive?"
        or_open: true
        options:
          - {en: "Pineapple on top", it: "Metterci l’ananas", da: "Ananas som fyld"}
          - {en: "Dipping it in ketchup", it: "Intingerla nel ketchup", da: "At dyppe den i ketchup"}
          - {en: "Eating it cold for breakfast", it: "Mangiarla fredda a colazione", da: "At spise den kold til morgenmad"}
          - {en: "Leaving all the crusts", it: "Lasciare tutte le croste", da: "At levne alle skorperne"}
      - text:
          en: "Which food would {player} ban from the planet?"
          it: "Se potesse, quale cibo {player} bandirebbe dal pianeta?"
          da: "Hvilken madvare ville {player} forbyde på hele kloden?"
  - icon: "🛏️"
    questions:
      - text:
          en: "What does {player} do with the duvet at night?"
          it: "Che rapporto ha {player} con le coperte?"
          da: "Hvad gør {player} med dynen om natten?"
        options:
          - {en: "Roll up like a sausage roll", it: "Ci si arrotola come un involtino", da: "Ruller sig ind som et pølsehorn"}
          - {en: "Keep one foot out", it: "Tiene sempre un piede fuori", da: "Har altid en fod udenfor"}
          - {en: "Kick it to the floor", it: "Le scalcia per terra", da: "Sparker den på gulvet"}
          - {en: "Hug it", it: "Le abbraccia", da: "Krammer den"}
      - text:
          en: "What is most likely to keep {player} awake?"
          it: "Che cosa toglie più facilmente il sonno a {player}?"
          da: "Hvad holder oftest {player} vågen?"
        or_open: true
        options:
          - {en: "“Just one more” page or video", it: "“Ancora una pagina, ancora un video”", da: "“Bare lige én” side eller video mere"}
          - {en: "A brilliant idea", it: "Un’idea geniale", da: "En genial idé"}
          - {en: "Looking forward to tomorrow", it: "L’attesa per il giorno dopo", da: "At glæde sig til i morgen"}
          - {en: "One tiny noise", it: "Un rumorino minuscolo", da: "En lillebitte lyd"}
      - text:
          en: "What sort of dreams does {player} usually have?"
          it: "Come sono di solito i sogni di {player}?"
          da: "Hvordan er det som regel, når {player} drømmer?"
        options:
          - {en: "Action films", it: "Film d’azione", da: "Som en actionfilm"}
          - {en: "Total nonsense", it: "Senza capo né coda", da: "Det rene vrøvl"}
          - {en: "Oddly ordinary", it: "Stranamente normali", da: "Underligt hverdagsagtigt"}
          - {en: "Gone by breakfast", it: "Svaniti prima di colazione", da: "Glemt før morgenmaden"}
  - icon: "🔊"
    questions:
      - text:
          en: "Which sound makes {player} want to leave the room?"
          it: "Quale rumore fa scappare {player} dalla stanza?"
          da: "Hvilken lyd kan jage {player} ud af rummet?"
        or_open: true
        options:
          - {en: "A fork scraping a plate", it: "La forchetta che stride sul piatto", da: "En gaffel, der hviner mod tallerkenen"}
          - {en: "Loud chewing", it: "Qualcuno che mastica forte", da: "Smasken"}
          - {en: "Squeaky polystyrene", it: "Il polistirolo che cigola", da: "Flamingo, der knirker"}
          - {en: "Someone else’s videos", it: "I video degli altri a tutto volume", da: "Andres videoer på fuld styrke"}
      - text:
          en: "Which of these is most satisfying to {player}?"
          it: "Che cosa dà più soddisfazione a {player}?"
          da: "Hvad synes {player} er mest tilfredsstillende?"
        options:
          - {en: "Popping bubble wrap", it: "Scoppiare il pluriball", da: "At knalde bobleplast"}
          - {en: "Peeling the film off a new screen", it: "Staccare la pellicola da uno schermo", da: "At trække filmen af en ny skærm"}
          - {en: "Cracking ice on a puddle", it: "Rompere il ghiaccio di una pozza", da: "At knase is på en vandpyt"}
          - {en: "Crossing off a finished list", it: "Spuntare l’ultima voce di una lista", da: "At strege det sidste på listen ud"}
      - text:
          en: "Which animal noise does {player} do best?"
          it: "Di quale animale {player} fa meglio il verso?"
          da: "Hvilket dyr er {player} bedst til at lyde som?"
  - icon: "🧸"
    questions:
      - text:
          en: "What was {player} best known for at the age of four?"
          it: "Qual era la specialità di {player} a quattro anni?"
          da: "Hvad var {player} mest kendt for som fireårig?"
        options:
          - {en: "Asking “Why?”", it: "Chiedere “Perché?”", da: "At spørge “Hvorfor?”"}
          - {en: "Climbing everything", it: "Arrampicarsi ovunque", da: "At klatre op i alting"}
          - {en: "Putting on shows", it: "Dare spettacolo", da: "At optræde"}
          - {en: "Living in a world of make-believe", it: "Vivere in un mondo tutto suo", da: "At være i sin egen verden"}
      - text:
          en: "What became of the first teddy {player} ever loved?"
          it: "Che fine ha fatto il primo peluche del cuore di {player}?"
          da: "Hvad er der blevet af den første bamse, {player} elskede?"
        or_open: true
        options:
          - {en: "Still within reach", it: "È ancora a portata di mano", da: "Stadig inden for rækkevidde"}
          - {en: "Retired to a box", it: "È in pensione in uno scatolone", da: "På pension i en kasse"}
          - {en: "Missing, whereabouts unknown", it: "Risulta disperso", da: "Sporløst forsvundet"}
      - text:
          en: "What was the first job {player} ever dreamed of?"
          it: "Qual è il primo mestiere che {player} ha sognato di fare?"
          da: "Hvad var det første, {player} drømte om at blive som stor?"
  - icon: "🎵"
    questions:
      - text:
          en: "Where does {player} give the best concerts?"
          it: "{player} dove tiene i suoi concerti migliori?"
          da: "Hvor giver {player} sine bedste koncerter?"
        or_open: true
        options:
          - {en: "In the shower", it: "Sotto la doccia", da: "I badet"}
          - {en: "In the car or on a bike", it: "In macchina o in bici", da: "I bilen eller på cyklen"}
          - {en: "Anywhere with an audience", it: "Ovunque ci sia un pubblico", da: "Alle steder med et publikum"}
          - {en: "Only in the imagination", it: "Solo nella sua testa", da: "Kun inde i hovedet"}
      - text:
          en: "{player} doesn’t know the words to the song. What does {player} do?"
          it: "Che fa {player} quando non sa le parole di una canzone?"
          da: "{player} kan ikke teksten til sangen. Hvad gør {player}?"
        options:
          - {en: "Invent new ones", it: "Le inventa", da: "Digter en ny"}
          - {en: "Hum until the chorus", it: "Canticchia fino al ritornello", da: "Nynner indtil omkvædet"}
          - {en: "Mime convincingly", it: "Muove solo le labbra", da: "Mimer overbevisende"}
      - text:
          en: "Which singer or band could {player} listen to for a ten-hour drive?"
          it: "Dieci ore di viaggio con un solo cantante o gruppo. Chi sceglie {player}?"
          da: "Hvilken sanger eller hvilket band kunne {player} høre på en ti timers køretur?"
  - icon: "🧳"
    questions:
      - text:
          en: "How does {player} pack for a trip?"
          it: "Come fa la valigia {player}?"
          da: "Hvordan pakker {player} til en tur?"
        options:
          - {en: "Days ahead, with a list", it: "Giorni prima, con la lista", da: "I god tid og efter en liste"}
          - {en: "In a last-minute whirlwind", it: "All’ultimo, buttando dentro tutto", da: "I en hvirvelvind i sidste øjeblik"}
          - {en: "For every possible disaster", it: "Pensando a ogni catastrofe", da: "Til enhver tænkelig katastrofe"}
          - {en: "By letting someone else do it", it: "La fa fare a qualcun altro", da: "Ved at lade en anden gøre det"}
      - text:
          en: "What does {player} do first in a new holiday room?"
          it: "Qual è la prima cosa che fa {player} nella stanza delle vacanze?"
          da: "Hvad er det første, {player} gør på et nyt ferieværelse?"
        or_open: true
        options:
          - {en: "Claim the best bed", it: "Si accaparra il letto migliore", da: "Kaprer den bedste seng"}
          - {en: "Open every cupboard", it: "Apre tutti gli armadi", da: "Åbner alle skabe"}
          - {en: "Hunt for the wifi code", it: "Cerca la password del wi-fi", da: "Leder efter wifi-koden"}
          - {en: "Inspect the view", it: "Controlla il panorama", da: "Tjekker udsigten"}
      - text:
          en: "What does {player} miss most after a week away?"
          it: "Dopo una settimana fuori casa, che cosa manca di più a {player}?"
          da: "Hvad savner {player} mest efter en uge hjemmefra?"
        or_open: true
        options:
          - {en: "The bed", it: "Il suo letto", da: "Sin egen seng"}
          - {en: "The usual food", it: "La cucina di casa", da: "Den sædvanlige mad"}
          - {en: "A door to shut", it: "Un po’ di pace", da: "En dør, man kan lukke"}
          - {en: "Nothing at all", it: "Proprio niente", da: "Absolut ingenting"}
  - icon: "🍦"
    questions:
      - text:
          en: "How does {player} eat an ice cream?"
          it: "Come mangia il gelato {player}?"
          da: "Hvordan spiser {player} en is?"
        options:
          - {en: "In big, fearless bites", it: "A morsi, senza paura", da: "I store, frygtløse bidder"}
          - {en: "Neatly, round and round", it: "Con metodo, girando il cono", da: "Sirligt, rundt og rundt"}
          - {en: "So slowly that it drips", it: "Così piano che cola", da: "Så langsomt, at den drypper"}
      - text:
          en: "How long does a bag of sweets last with {player}?"
          it: "Quanto dura un sacchetto di caramelle in mano a {player}?"
          da: "Hvor længe holder en pose slik hos {player}?"
        or_open: true
        options:
          - {en: "Not as far as home", it: "Non arriva a casa", da: "Den når ikke hjem"}
          - {en: "One evening", it: "Una serata", da: "En aften"}
          - {en: "Days, carefully rationed", it: "Giorni, ben razionato", da: "Flere dage, nøje rationeret"}
          - {en: "Until someone else finds it", it: "Finché non lo trova un altro", da: "Til en anden finder den"}
      - text:
          en: "Forty flavours, one scoop. What does {player} end up ordering?"
          it: "Quaranta gusti, una sola pallina. Alla fine cosa ordina {player}?"
          da: "Fyrre slags is og kun én kugle. Hvad ender {player} med?"
  - icon: "🎲"
    questions:
      - text:
          en: "What matters most to {player} in a board game?"
          it: "Che cosa conta di più per {player} in un gioco da tavolo?"
          da: "Hvad betyder mest for {player} i et brætspil?"
        or_open: true
        options:
          - {en: "Winning", it: "Vincere", da: "At vinde"}
          - {en: "Beating one person in particular", it: "Battere una persona in particolare", da: "At slå én bestemt person"}
          - {en: "Everyone following the rules", it: "Che si rispettino le regole", da: "At reglerne bliver overholdt"}
          - {en: "Causing chaos", it: "Seminare il caos", da: "At skabe kaos"}
      - text:
          en: "What does {player} usually open with in rock, paper, scissors?"
          it: "Con cosa parte di solito {player} a sasso, carta, forbice?"
          da: "Hvad plejer {player} at lægge ud med i sten, saks, papir?"
        options:
          - {en: "Rock", it: "Sasso", da: "Sten"}
          - {en: "Paper", it: "Carta", da: "Papir"}
          - {en: "Scissors", it: "Forbice", da: "Saks"}
      - text:
          en: "At which game does {player} expect to beat everybody here?"
          it: "A quale gioco {player} pensa di poter battere chiunque di voi?"
          da: "I hvilket spil regner {player} med at kunne slå alle her?"
  - icon: "📚"
    questions:
      - text:
          en: "How does {player} find the right page in a book again?"
          it: "Quando legge, come tiene il segno {player}?"
          da: "Hvordan finder {player} tilbage til den rigtige side i en bog?"
        or_open: true
        options:
          - {en: "With a proper bookmark", it: "Con un vero segnalibro", da: "Med et rigtigt bogmærke"}
          - {en: "By folding the corner", it: "Fa l’orecchia alla pagina", da: "Med et æseløre"}
          - {en: "With whatever is lying around", it: "Con la prima cosa che capita", da: "Med det, der lige ligger fremme"}
          - {en: "By guessing", it: "Va a intuito", da: "Ved at gætte"}
      - text:
          en: "What makes {player} give up on a story?"
          it: "Che cosa fa abbandonare una storia a {player}?"
          da: "Hvad får {player} til at opgive en historie?"
        options:
          - {en: "A slow start", it: "Un inizio lento", da: "En langsom start"}
          - {en: "Too many names", it: "Troppi nomi da ricordare", da: "For mange navne"}
          - {en: "The best character leaving", it: "L’addio al personaggio migliore", da: "At den bedste figur forsvinder"}
          - {en: "Nothing: it gets finished", it: "Niente: arriva sempre in fondo", da: "Intet. Den skal gøres færdig"}
      - text:
          en: "If {player} wrote an autobiography today, what would the title be?"
          it: "Se {player} scrivesse oggi la sua autobiografia, come la intitolerebbe?"
          da: "Hvad skulle bogen hedde, hvis {player} skrev sine erindringer i dag?"
        options:
          - {en: "“It Seemed Like a Good Idea”", it: "“Sembrava una buona idea”", da: "“Det virkede som en god idé”"}
          - {en: "“Five More Minutes”", it: "“Ancora cinque minuti”", da: "“Bare fem minutter mere”"}
          - {en: "“I Was Right All Along”", it: "“Avevo ragione io”", da: "“Jeg havde ret hele tiden”"}
          - {en: "“Are You Going to Finish That?”", it: "“Quello lo finisci?”", da: "“Skal du spise det der?”"}
  - icon: "😂"
    questions:
      - text:
          en: "What is sure to make {player} laugh?"
          it: "Che cosa fa ridere {player} a colpo sicuro?"
          da: "Hvad får med garanti {player} til at grine?"
        or_open: true
        options:
          - {en: "Someone falling over", it: "Un bel capitombolo", da: "Folk, der falder"}
          - {en: "A dreadful pun", it: "Una freddura terribile", da: "Et elendigt ordspil"}
          - {en: "Animals being silly", it: "Gli animali che fanno i buffoni", da: "Dyr, der fjoller"}
          - {en: "Not being allowed to", it: "Il divieto di ridere", da: "At man ikke må"}
      - text:
          en: "What happens when {player} tells a joke?"
          it: "Che succede quando {player} racconta una barzelletta?"
          da: "Hvad sker der, når {player} fortæller en vittighed?"
        options:
          - {en: "Perfect timing", it: "Tempi comici perfetti", da: "Timingen sidder lige i skabet"}
          - {en: "Laughing before the end", it: "Ride prima della fine", da: "Grinet kommer før pointen"}
          - {en: "The punchline goes missing", it: "Dimentica il finale", da: "Pointen bliver væk"}
          - {en: "It becomes a ten-minute story", it: "Diventa un romanzo", da: "Den varer ti minutter"}
      - text:
          en: "Which emoji sums {player} up best?"
          it: "Quale emoji rappresenta meglio {player}?"
          da: "Hvilken emoji er mest typisk for {player}?"
  - icon: "🎒"
    questions:
      - text:
          en: "What is most likely lurking at the bottom of the bag {player} carries?"
          it: "Che cosa si nasconde in fondo allo zaino o alla borsa di {player}?"
          da: "Hvad gemmer sig mest sandsynligt i bunden af tasken hos {player}?"
        options:
          - {en: "A forgotten snack", it: "Una merendina dimenticata", da: "En glemt snack"}
          - {en: "An important piece of paper", it: "Un foglio importante, appallottolato", da: "Et vigtigt, krøllet papir"}
          - {en: "A nice stone or other treasure", it: "Un bel sasso o un altro tesoro", da: "En flot sten eller en anden skat"}
          - {en: "Nothing: it’s spotless", it: "Niente: è in ordine perfetto", da: "Intet. Der er styr på den"}
      - text:
          en: "What can {player} never bear to throw away?"
          it: "Che cosa non riesce proprio a buttare {player}?"
          da: "Hvad kan {player} ikke få sig selv til at smide ud?"
        or_open: true
        options:
          - {en: "A really good box", it: "Le belle scatole", da: "En rigtig god æske"}
          - {en: "Old cards and tickets", it: "Vecchi biglietti e cartoline", da: "Gamle kort og billetter"}
          - {en: "A worn-out T-shirt", it: "Una maglietta ormai distrutta", da: "En slidt T-shirt"}
          - {en: "Mystery cables", it: "I cavi misteriosi", da: "Mystiske ledninger"}
      - text:
          en: "What does {player} spend the most time looking for?"
          it: "Qual è l’oggetto che {player} passa più tempo a cercare?"
          da: "Hvilken ting bruger {player} mest tid på at lede efter?"
  - icon: "🍿"
    questions:
      - text:
          en: "What does {player} do during the scary part of a film?"
          it: "Che fa {player} nelle scene di paura?"
          da: "Hvad gør {player}, når filmen bliver uhyggelig?"
        or_open: true
        options:
          - {en: "Watch through fingers", it: "Guarda tra le dita", da: "Kigger ud mellem fingrene"}
          - {en: "Shout advice at the screen", it: "Grida consigli ai personaggi", da: "Råber gode råd til skærmen"}
          - {en: "Suddenly need the kitchen", it: "Ha un impegno urgente in cucina", da: "Skal pludselig noget i køkkenet"}
          - {en: "Lean in and enjoy it", it: "Se le gode tutte", da: "Læner sig frem og nyder det"}
      - text:
          en: "Which scene is most likely to give {player} a lump in the throat?"
          it: "Quale scena fa venire il magone a {player}?"
          da: "Hvilken scene giver lettest {player} en klump i halsen?"
        options:
          - {en: "The dog finds its way home", it: "Il cane ritrova la via di casa", da: "Hunden finder hjem"}
          - {en: "The underdogs win", it: "Gli sfavoriti vincono la finale", da: "Outsiderne vinder finalen"}
          - {en: "Two friends say goodbye", it: "Due amici si dicono addio", da: "To venner tager afsked"}
      - text:
          en: "Which film has {player} seen more times than any other?"
          it: "Qual è il film che {player} ha visto più volte?"
          da: "Hvilken film har {player} set flest gange?"
  - icon: "💬"
    questions:
      - text:
          en: "How does {player} like to pass on big news?"
          it: "Come dà una grande notizia {player}?"
          da: "Hvordan fortæller {player} en stor nyhed?"
        options:
          - {en: "Blurting it out in the doorway", it: "La grida già dalla porta", da: "Buser ud med den i døren"}
          - {en: "Making everyone guess", it: "La fa indovinare", da: "Lader alle gætte"}
          - {en: "Starting from the very beginning", it: "La prende molto alla lontana", da: "Starter helt fra begyndelsen"}
          - {en: "Mentioning it weeks later", it: "La accenna settimane dopo", da: "Nævner den tilfældigt uger efter"}
      - text:
          en: "An unknown number is ringing. What does {player} do?"
          it: "Chiama un numero sconosciuto. Che fa {player}?"
          da: "Et ukendt nummer ringer. Hvad gør {player}?"
        options:
          - {en: "Pick up cheerfully", it: "Risponde allegramente", da: "Svarer frisk og glad"}
          - {en: "Stare until it stops", it: "Fissa il telefono finché smette", da: "Stirrer, til det holder op"}
          - {en: "Look the number up", it: "Cerca il numero online", da: "Slår nummeret op"}
      - text:
          en: "Which word or phrase does {player} say all the time?"
          it: "Quale parola o espressione ripete sempre {player}?"
          da: "Hvilket ord eller udtryk siger {player} hele tiden?"
  - icon: "🏖️"
    questions:
      - text:
          en: "Where is {player} after ten minutes at the beach?"
          it: "Dov’è {player} dopo dieci minuti di spiaggia?"
          da: "Hvor er {player} efter ti minutter på stranden?"
        or_open: true
        options:
          - {en: "In the sea", it: "In acqua", da: "I vandet"}
          - {en: "Digging an enormous hole", it: "A scavare una buca enorme", da: "I gang med at grave et kæmpe hul"}
          - {en: "Flat out on a towel", it: "Sull’asciugamano, immobile", da: "Henslængt på håndklædet"}
          - {en: "At the ice cream stand", it: "In coda per il gelato", da: "Ved isboden"}
      - text:
          en: "Something brushes past in the sea. What does {player} assume it is?"
          it: "In mare qualcosa sfiora la gamba di {player}. A cosa pensa subito?"
          da: "Noget strejfer {player} ude i havet. Hvad er den første tanke?"
        or_open: true
        options:
          - {en: "Seaweed", it: "A un’alga", da: "Tang"}
          - {en: "A jellyfish", it: "A una medusa", da: "En brandmand"}
          - {en: "A shark, definitely", it: "A uno squalo, senza dubbio", da: "Helt sikkert en haj"}
          - {en: "Somebody’s idea of a joke", it: "A uno scherzo", da: "Nogen, der laver sjov"}
      - text:
          en: "Which summer nuisance bothers {player} most?"
          it: "Quale seccatura estiva sopporta meno {player}?"
          da: "Hvilken sommerplage irriterer {player} mest?"
        options:
          - {en: "Sand in the sandwich", it: "La sabbia nel panino", da: "Sand i madpakken"}
          - {en: "One mosquito in the bedroom", it: "Una zanzara in camera", da: "Én myg i soveværelset"}
          - {en: "Sticky sun cream", it: "La crema solare appiccicosa", da: "Klistret solcreme"}
          - {en: "Putting on a wet swimsuit", it: "Rimettersi il costume bagnato", da: "At tage vådt badetøj på"}
  - icon: "🧠"
    questions:
      - text:
          en: "What does {player} do with the instructions for something new?"
          it: "Che fa {player} con le istruzioni di una cosa nuova?"
          da: "Hvad gør {player} med vejledningen til noget nyt?"
        options:
          - {en: "Read every word first", it: "Le legge tutte prima", da: "Læser det hele først"}
          - {en: "Glance at the pictures", it: "Guarda solo le figure", da: "Kigger på billederne"}
          - {en: "Fish them out of the bin later", it: "Le ripesca poi dal cestino", da: "Fisker den op af spanden senere"}
      - text:
          en: "What is {player} strangely good at remembering?"
          it: "Per che cosa ha una memoria di ferro {player}?"
          da: "Hvad er {player} underligt god til at huske?"
        or_open: true
        options:
          - {en: "Song lyrics", it: "I testi delle canzoni", da: "Sangtekster"}
          - {en: "Useless facts", it: "Le curiosità inutili", da: "Unyttig viden"}
          - {en: "Who said what, years ago", it: "Chi ha detto cosa, anni fa", da: "Hvem der sagde hvad for år tilbage"}
          - {en: "What everyone ate", it: "Cosa si è mangiato e dove", da: "Hvad man fik at spise hvor"}
      - text:
          en: "What could {player} talk about for an hour without notes?"
          it: "Di cosa potrebbe parlare {player} per un’ora senza appunti?"
          da: "Hvad kunne {player} holde et foredrag om i en time uden noter?"
  - icon: "🎉"
    questions:
      - text:
          en: "Where do you find {player} at a big party?"
          it: "Dove si trova {player} a una grande festa?"
          da: "Hvor finder man {player} til en stor fest?"
        or_open: true
        options:
          - {en: "In the middle of the dance floor", it: "Al centro della pista", da: "Midt på dansegulvet"}
          - {en: "Next to the snacks", it: "Accanto al buffet", da: "Ved siden af chipsene"}
          - {en: "Deep in one long chat", it: "In un angolo a chiacchierare", da: "Fordybet i én lang snak"}
          - {en: "With the host’s pet", it: "Con il cane o il gatto di casa", da: "Hos værtens kæledyr"}
      - text:
          en: "Everyone is singing “Happy Birthday” to {player}. What does {player} do meanwhile?"
          it: "Che fa {player} mentre tutti cantano “Tanti auguri” in suo onore?"
          da: "Alle synger fødselsdagssang for {player}. Hvad gør fødselaren imens?"
        options:
          - {en: "Conduct the choir", it: "Dirige il coro", da: "Dirigerer koret"}
          - {en: "Sing along", it: "Canta con gli altri", da: "Synger med"}
          - {en: "Stare hard at the cake", it: "Fissa la torta", da: "Stirrer stift på kagen"}
      - text:
          en: "How does {player} leave a party?"
          it: "Come se ne va {player} da una festa?"
          da: "Hvordan går {player} fra en fest?"
        options:
          - {en: "Vanishing without a word", it: "Sparisce senza dire niente", da: "Forsvinder uden et ord"}
          - {en: "With a half-hour goodbye", it: "Con mezz’ora di saluti", da: "Siger farvel i en halv time"}
          - {en: "Only when the lights go off", it: "Solo quando spengono le luci", da: "Først når lyset bliver slukket"}
  - icon: "🐶"
    questions:
      - text:
          en: "Which animal does {player} feel most like on an ordinary Monday?"
          it: "A quale animale sente di somigliare {player} in un lunedì qualunque?"
          da: "Det er en helt almindelig mandag. Hvilket dyr føler {player} sig mest som?"
        or_open: true
        options:
          - {en: "A sloth", it: "A un bradipo", da: "Et dovendyr"}
          - {en: "A busy squirrel", it: "A uno scoiattolo indaffarato", da: "Et travlt egern"}
          - {en: "A hedgehog, spikes out", it: "A un riccio con gli aculei dritti", da: "Et pindsvin med piggene ude"}
          - {en: "A happy Labrador", it: "A un labrador felice", da: "En glad labrador"}
      - text:
          en: "What sort of name would {player} give a goldfish?"
          it: "Che nome darebbe {player} a un pesce rosso?"
          da: "Hvad ville {player} kalde en guldfisk?"
        options:
          - {en: "Bubbles", it: "Bollicina", da: "Boble"}
          - {en: "Keith", it: "Gianfranco", da: "Preben"}
          - {en: "Jaws", it: "Squalo", da: "Dødens Gab"}
          - {en: "Fish Finger", it: "Bastoncino", da: "Fiskefilet"}
      - text:
          en: "Which animal does {player} trust the least?"
          it: "Di quale animale si fida meno {player}?"
          da: "Hvilket dyr stoler {player} mindst på?"
  - icon: "✏️"
    questions:
      - text:
          en: "What does {player} doodle when bored?"
          it: "Che cosa scarabocchia {player} quando si annoia?"
          da: "Hvad tegner {player} i margenen, når tiden snegler sig af sted?"
        or_open: true
        options:
          - {en: "Boxes and patterns", it: "Cubi e motivi geometrici", da: "Kasser og mønstre"}
          - {en: "Faces and creatures", it: "Facce e mostriciattoli", da: "Ansigter og væsner"}
          - {en: "Flowers and stars", it: "Fiori e stelline", da: "Blomster og stjerner"}
          - {en: "Names and fancy letters", it: "Firme e scritte", da: "Navne og flotte bogstaver"}
      - text:
          en: "What job does {player} end up with in a group project?"
          it: "Che ruolo finisce per avere {player} in un lavoro di gruppo?"
          da: "Hvilken rolle ender {player} med i gruppearbejde?"
        options:
          - {en: "Taking charge", it: "Prendere il comando", da: "At bestemme"}
          - {en: "Quietly doing it all", it: "Fare tutto in silenzio", da: "At lave det hele i stilhed"}
          - {en: "Having the wild ideas", it: "Sparare idee folli", da: "At få de vilde idéer"}
          - {en: "Keeping spirits up", it: "Tenere alto il morale", da: "At holde humøret oppe"}
      - text:
          en: "Which school subject would {player} scrap tomorrow?"
          it: "Quale materia scolastica abolirebbe domani {player}?"
          da: "Hvilket skolefag ville {player} afskaffe i morgen?"
  - icon: "🍀"
    questions:
      - text:
          en: "Which little ritual does {player} secretly keep up?"
          it: "Quale piccolo rito segue in segreto {player}?"
          da: "Hvilket lille ritual holder {player} i smug fast i?"
        options:
          - {en: "Not stepping on the cracks", it: "Non pestare le righe per terra", da: "Ikke at træde på stregerne"}
          - {en: "Touching wood", it: "Toccare ferro", da: "At banke under bordet"}
          - {en: "Wishing on an eyelash", it: "Soffiare un ciglio per un desiderio", da: "At ønske på en øjenvippe"}
          - {en: "Keeping the volume on even numbers", it: "Tenere il volume su numeri pari", da: "At have lydstyrken på lige tal"}
      - text:
          en: "A coin toss gives the “wrong” answer. What does {player} do?"
          it: "Testa o croce: esce la risposta “sbagliata”. Che fa {player}?"
          da: "Plat eller krone giver det “forkerte” svar. Hvad gør {player}?"
        options:
          - {en: "Obey the coin", it: "Obbedisce alla moneta", da: "Adlyder mønten"}
          - {en: "Make it best of three", it: "Rilancia: due su tre", da: "Tager bedst af tre"}
          - {en: "Ignore the coin", it: "Ignora la moneta", da: "Blæser på mønten"}
      - text:
          en: "Which number would {player} want on the back of a team shirt?"
          it: "Che numero vorrebbe {player} sulla maglia?"
          da: "Hvilket nummer vil {player} have på ryggen af sin holdtrøje?"
  - icon: "🍳"
    questions:
      - text:
          en: "How does {player} treat a recipe?"
          it: "Che cos’è una ricetta per {player}?"
          da: "Hvad er en opskrift for {player}?"
        options:
          - {en: "As the law", it: "Una legge", da: "En lov"}
          - {en: "As a rough suggestion", it: "Un vago suggerimento", da: "Et løst forslag"}
          - {en: "As a job for someone else", it: "Un problema di qualcun altro", da: "En opgave for nogle andre"}
      - text:
          en: "Why does {player} usually open the fridge?"
          it: "Perché di solito {player} apre il frigo?"
          da: "Hvorfor åbner {player} som regel køleskabet?"
        or_open: true
        options:
          - {en: "To get one particular thing", it: "Per prendere una cosa precisa", da: "For at hente noget bestemt"}
          - {en: "To see if anything new has appeared", it: "Per vedere se ci sono novità", da: "For at se, om der er kommet nyt"}
          - {en: "No idea, by the time it’s open", it: "Non se lo ricorda più", da: "Det er glemt, når lågen er åben"}
      - text:
          en: "{player} is making dinner with no help at all. What’s on the menu?"
          it: "Stasera cucina {player}, senza alcun aiuto. Che cosa si mangia?"
          da: "{player} laver aftensmad helt uden hjælp. Hvad står der på menuen?"
  - icon: "🚗"
    questions:
      - text:
          en: "What does {player} do on a long car journey as a passenger?"
          it: "Che fa {player} in un lungo viaggio in macchina, se non guida?"
          da: "Hvad laver {player} som passager på en lang køretur?"
        or_open: true
        options:
          - {en: "Fall asleep at once", it: "Si addormenta subito", da: "Falder i søvn med det samme"}
          - {en: "Take over the music", it: "Si impossessa della musica", da: "Overtager musikken"}
          - {en: "Gaze out like a film star", it: "Guarda fuori come in un videoclip", da: "Kigger ud som i en musikvideo"}
          - {en: "Talk the whole way", it: "Parla dall’inizio alla fine", da: "Snakker hele vejen"}
      - text:
          en: "Someone asks {player} for directions. What do they get?"
          it: "Un passante chiede indicazioni a {player}. Che cosa ottiene?"
          da: "En turist spørger {player} om vej. Hvad får turisten?"
        options:
          - {en: "Precise instructions", it: "Istruzioni precisissime", da: "En præcis rutebeskrivelse"}
          - {en: "A confident wrong answer", it: "Una risposta sicura e sbagliata", da: "Et skråsikkert, forkert svar"}
          - {en: "An escort all the way there", it: "Una scorta fino a destinazione", da: "Følgeskab hele vejen"}
          - {en: "“Sorry, I’m not from here”", it: "“Mi spiace, non sono di qui”", da: "“Beklager, jeg er ikke herfra”"}
      - text:
          en: "How would {player} most like to turn up on Monday morning?"
          it: "Con quale mezzo vorrebbe arrivare {player} lunedì mattina?"
          da: "Hvordan ville {player} helst ankomme mandag morgen?"
        options:
          - {en: "By helicopter", it: "In elicottero", da: "I helikopter"}
          - {en: "On horseback", it: "A cavallo", da: "Til hest"}
          - {en: "By zip wire", it: "Con una teleferica", da: "Med svævebane"}
          - {en: "In a bed on wheels", it: "In un letto a rotelle", da: "I en seng på hjul"}
  - icon: "🌧️"
    questions:
      - text:
          en: "What cheers {player} up fastest on a rotten day?"
          it: "Che cosa tira su più in fretta {player} in una giornata storta?"
          da: "Hvad muntrer hurtigst {player} op på en øv-dag?"
        or_open: true
        options:
          - {en: "Something tasty", it: "Qualcosa di buono da mangiare", da: "Noget lækkert"}
          - {en: "A good long moan", it: "Un bello sfogo", da: "At få lov at brokke sig"}
          - {en: "Being left in peace", it: "Un po’ di santa pace", da: "At få fred"}
          - {en: "Someone being silly", it: "Qualcuno che fa il buffone", da: "En, der fjoller"}
      - text:
          en: "How can you tell that {player} is excited?"
          it: "Da cosa si capisce che {player} non sta più nella pelle?"
          da: "Hvordan kan man mærke, at {player} glæder sig?"
        options:
          - {en: "Talking at double speed", it: "Parla a velocità doppia", da: "Snakken går i dobbelt tempo"}
          - {en: "Not sitting still", it: "Va avanti e indietro", da: "Det er umuligt at sidde stille"}
          - {en: "Counting down the days", it: "Fa il conto alla rovescia", da: "Der bliver talt ned"}
          - {en: "You can’t", it: "Non si capisce affatto", da: "Det kan man ikke"}
      - text:
          en: "Which month would {player} cut from the calendar?"
          it: "Sul calendario c’è un mese di troppo. Quale cancellerebbe {player}?"
          da: "Hvilken måned ville {player} slette fra kalenderen?"
  - icon: "🎮"
    questions:
      - text:
          en: "What does {player} do first in a new video game?"
          it: "Qual è la prima cosa che fa {player} in un videogioco nuovo?"
          da: "Hvad gør {player} først i et nyt computerspil?"
        options:
          - {en: "Spend an hour on the outfit", it: "Passa un’ora a vestire il personaggio", da: "Bruger en time på figurens tøj"}
          - {en: "Skip all the explanations", it: "Salta tutte le spiegazioni", da: "Springer alle forklaringer over"}
          - {en: "Search every corner", it: "Fruga in ogni angolo", da: "Undersøger hver en krog"}
          - {en: "Walk into a wall", it: "Cammina contro un muro", da: "Går ind i en væg"}
      - text:
          en: "At what battery level does {player} start to worry?"
          it: "A che livello di batteria {player} comincia a preoccuparsi?"
          da: "Ved hvilket batteriniveau bliver {player} nervøs?"
        or_open: true
        options:
          - {en: "50 per cent", it: "Al 50 per cento", da: "50 procent"}
          - {en: "20 per cent", it: "Al 20 per cento", da: "20 procent"}
          - {en: "2 per cent", it: "Al 2 per cento", da: "2 procent"}
          - {en: "When the screen goes black", it: "Quando lo schermo si spegne", da: "Når skærmen går i sort"}
      - text:
          en: "In a game where you can build anything, what does {player} make?"
          it: "In un gioco in cui si può costruire di tutto, che cosa fa {player}?"
          da: "Hvad bygger {player} i et spil, hvor alt kan lade sig gøre?"
        or_open: true
        options:
          - {en: "A cosy, perfect little house", it: "Una casetta perfetta", da: "Et lille, perfekt hyggehus"}
          - {en: "A colossal, unfinished castle", it: "Un castello colossale, mai finito", da: "Et enormt, halvfærdigt slot"}
          - {en: "A farm with far too many animals", it: "Una fattoria con troppi animali", da: "En gård med alt for mange dyr"}
          - {en: "Traps for the other players", it: "Trappole per gli altri giocatori", da: "Fælder til de andre spillere"}
  - icon: "👃"
    questions:
      - text:
          en: "Which smell would {player} keep in a bottle?"
          it: "Quale profumo metterebbe in bottiglia {player}?"
          da: "Hvilken duft ville {player} gemme på flaske?"
        or_open: true
        options:
          - {en: "Fresh bread", it: "Il pane appena sfornato", da: "Nybagt brød"}
          - {en: "Summer rain", it: "La pioggia d’estate", da: "Sommerregn"}
          - {en: "A new book", it: "Un libro nuovo", da: "En ny bog"}
          - {en: "A bonfire", it: "Il fuoco di legna", da: "Bål"}
      - text:
          en: "Which would {player} least like to step on barefoot in the dark?"
          it: "Che cosa teme di più {player} camminando al buio a piedi nudi?"
          da: "Hvad vil {player} mindst af alt træde på med bare tæer i mørket?"
        options:
          - {en: "A toy brick", it: "Un mattoncino", da: "En legoklods"}
          - {en: "A slug", it: "Una lumaca", da: "En dræbersnegl"}
          - {en: "Something wet, unexplained", it: "Qualcosa di bagnato e misterioso", da: "Noget vådt og uforklarligt"}
      - text:
          en: "Which moment does {player} enjoy most?"
          it: "Quale momento si gode di più {player}?"
          da: "Hvilket øjeblik nyder {player} mest?"
        options:
          - {en: "Sliding into clean sheets", it: "Infilarsi tra le lenzuola pulite", da: "At krybe i rent sengetøj"}
          - {en: "Kicking off shoes at home", it: "Togliersi le scarpe a casa", da: "At sparke skoene af derhjemme"}
          - {en: "Seeing the food arrive", it: "Veder arrivare il suo piatto", da: "At se maden komme på bordet"}
          - {en: "Hearing that it’s cancelled", it: "Sentire “È tutto annullato”", da: "At høre, at det er aflyst"}
  - icon: "🏅"
    questions:
      - text:
          en: "Which world record would {player} have the best shot at?"
          it: "Quale record mondiale sarebbe più alla portata di {player}?"
          da: "Hvilken verdensrekord har {player} størst chance for at slå?"
        or_open: true
        options:
          - {en: "Longest lie-in", it: "La dormita più lunga", da: "At sove længst"}
          - {en: "Longest chat", it: "La chiacchierata più lunga", da: "At snakke længst"}
          - {en: "Longest shower", it: "La doccia più lunga", da: "Det længste brusebad"}
          - {en: "Most projects left half done", it: "Più progetti lasciati a metà", da: "Flest halvfærdige projekter"}
      - text:
          en: "Which compliment would please {player} the most?"
          it: "Quale complimento farebbe più piacere a {player}?"
          da: "Hvilken ros ville gøre {player} gladest?"
        options:
          - {en: "“You’re so funny”", it: "“Mi fai morire dal ridere”", da: "“Hvor er du sjov”"}
          - {en: "“You were right”", it: "“Avevi ragione tu”", da: "“Du havde ret”"}
          - {en: "“I can always count on you”", it: "“Su di te posso sempre contare”", da: "“Dig kan man regne med”"}
          - {en: "“How did you do that?”", it: "“Ma come hai fatto?”", da: "“Hvordan gjorde du det?”"}
      - text:
          en: "If {player} had to enter the Olympics next week, in which sport?"
          it: "Se {player} dovesse andare alle Olimpiadi tra una settimana, in quale sport?"
          da: "{player} skal til OL i næste uge. I hvilken sportsgren?"
  - icon: "🎀"
    questions:
      - text:
          en: "How does {player} open a present?"
          it: "Come apre i regali {player}?"
          da: "Hvordan åbner {player} en gave?"
        options:
          - {en: "Rip it to shreds", it: "Fa la carta a brandelli", da: "Flår papiret af"}
          - {en: "Ease off the tape, save the paper", it: "Stacca lo scotch e salva la carta", da: "Piller tapen af og gemmer papiret"}
          - {en: "Squeeze and guess first", it: "Prima tasta e prova a indovinare", da: "Mærker og gætter først"}
      - text:
          en: "Which present would make {player} happiest?"
          it: "Quale regalo renderebbe più felice {player}?"
          da: "Hvilken gave ville glæde {player} mest?"
        or_open: true
        options:
          - {en: "Exactly what was on the list", it: "Esattamente quello che ha chiesto", da: "Præcis det, der stod på ønskesedlen"}
          - {en: "Something handmade", it: "Qualcosa fatto a mano", da: "Noget hjemmelavet"}
          - {en: "A mystery day out", it: "Una gita a sorpresa", da: "En tur til et hemmeligt sted"}
      - text:
          en: "What does a present look like once {player} has wrapped it?"
          it: "Che aspetto ha un pacchetto fatto da {player}?"
          da: "Hvordan ser en gave ud, når {player} har pakket den ind?"
        options:
          - {en: "Fit for a shop window", it: "Da vetrina", da: "Klar til et butiksvindue"}
          - {en: "Mostly sticky tape", it: "Più scotch che carta", da: "Mest som en rulle tape"}
          - {en: "Like the bag it came in", it: "Quello del sacchetto del negozio", da: "Som den pose, den blev købt i"}
  - icon: "🛋️"
    questions:
      - text:
          en: "Home alone at last. What does {player} do?"
          it: "Finalmente la casa è vuota. Che fa {player}?"
          da: "Endelig alene hjemme. Hvad gør {player}?"
        options:
          - {en: "Turn the music right up", it: "Alza la musica al massimo", da: "Skruer helt op for musikken"}
          - {en: "Raid the kitchen", it: "Saccheggia la cucina", da: "Plyndrer køkkenet"}
          - {en: "Think out loud", it: "Parla tra sé, ad alta voce", da: "Snakker højt med sig selv"}
          - {en: "Soak up the silence", it: "Si gode il silenzio", da: "Nyder stilheden"}
      - text:
          en: "Where do clothes go when {player} has worn them only once?"
          it: "{player} dove mette i vestiti indossati una volta sola?"
          da: "Hvor lægger {player} tøj, der kun er brugt én gang?"
        or_open: true
        options:
          - {en: "Back in the wardrobe", it: "Di nuovo nell’armadio", da: "Tilbage i skabet"}
          - {en: "On The Chair", it: "Sulla famosa sedia", da: "På Stolen"}
          - {en: "On the floor", it: "Sul pavimento", da: "På gulvet"}
          - {en: "Straight in the wash", it: "Subito a lavare", da: "Direkte til vask"}
      - text:
          en: "Which object in the house does {player} talk to most?"
          it: "Con quale oggetto di casa parla più spesso {player}?"
          da: "Hvilken ting i hjemmet taler {player} mest til?"
        or_open: true
        options:
          - {en: "The television", it: "Con il televisore", da: "Fjernsynet"}
          - {en: "A slow computer or phone", it: "Con il computer che si impalla", da: "En langsom computer eller mobil"}
          - {en: "Furniture, after bumping into it", it: "Con i mobili in cui va a sbattere", da: "Møbler, der står i vejen"}
          - {en: "A plant or a teddy", it: "Con una pianta o un peluche", da: "En plante eller en bamse"}
  - icon: "😱"
    questions:
      - text:
          en: "Which would take the most courage for {player}?"
          it: "Che cosa richiederebbe più coraggio a {player}?"
          da: "Hvad ville kræve mest mod af {player}?"
        options:
          - {en: "The ten-metre diving board", it: "Un tuffo da dieci metri", da: "At springe fra timetervippen"}
          - {en: "Singing a solo to a full hall", it: "Un assolo in un teatro pieno", da: "At synge solo for en fuld sal"}
          - {en: "Holding a tarantula", it: "Tenere in mano una tarantola", da: "At holde en fugleedderkop"}
          - {en: "A night alone in a forest", it: "Una notte nel bosco in solitaria", da: "En nat alene i skoven"}
      - text:
          en: "Someone jumps out and shouts “Boo!” How does {player} react?"
          it: "Qualcuno salta fuori e fa “Bu!”. Come reagisce {player}?"
          da: "Nogen springer frem og råber “Bøh!” Hvordan reagerer {player}?"
        or_open: true
        options:
          - {en: "With an opera-sized scream", it: "Con un acuto da opera lirica", da: "Med et skrig i operaklassen"}
          - {en: "With accidental karate", it: "Con una mossa di karate", da: "Med ufrivillig karate"}
          - {en: "By freezing solid", it: "Diventa una statua di sale", da: "Ved at stivne"}
          - {en: "With barely a blink", it: "Non batte ciglio", da: "Uden at fortrække en mine"}
      - text:
          en: "How does {player} take off a plaster?"
          it: "Come si toglie un cerotto {player}?"
          da: "Hvordan tager {player} et plaster af?"
        options:
          - {en: "One quick rip", it: "Con uno strappo secco", da: "Med ét hurtigt ryk"}
          - {en: "A millimetre at a time", it: "Un millimetro alla volta", da: "En millimeter ad gangen"}
          - {en: "By waiting until it falls off", it: "Aspetta che cada da sé", da: "Venter, til det falder af"}
  - icon: "🌳"
    questions:
      - text:
          en: "What does {player} do on a walk in the woods?"
          it: "Che fa {player} durante una passeggiata nel bosco?"
          da: "Hvad gør {player} på en skovtur?"
        options:
          - {en: "Find the perfect stick", it: "Cerca il bastone perfetto", da: "Finder den perfekte pind"}
          - {en: "March on far ahead", it: "Marcia davanti a tutti", da: "Marcherer langt foran"}
          - {en: "Stop for every beetle", it: "Si ferma a ogni insetto", da: "Stopper ved hver eneste bille"}
          - {en: "Ask when the picnic is", it: "Chiede quando si mangia", da: "Spørger, hvornår der er madpakker"}
      - text:
          en: "How does a houseplant get on with {player} in charge?"
          it: "Come se la passa una pianta affidata a {player}?"
          da: "Hvordan går det en potteplante, som {player} passer?"
        options:
          - {en: "It thrives, and gets a name", it: "Benissimo, e ha pure un nome", da: "Den trives og får et navn"}
          - {en: "It drowns in kindness", it: "Annega per troppo affetto", da: "Den drukner i omsorg"}
          - {en: "What houseplant?", it: "Quale pianta?", da: "Hvilken potteplante?"}
      - text:
          en: "Where would {player} most like to wake up tomorrow?"
          it: "Dove vorrebbe svegliarsi domani {player}?"
          da: "Hvor vil {player} helst vågne i morgen?"
        or_open: true
        options:
          - {en: "In a treehouse", it: "In una casa sull’albero", da: "I en hytte i et træ"}
          - {en: "In a lighthouse", it: "In un faro", da: "I et fyrtårn"}
          - {en: "On a night train", it: "Su un treno notturno", da: "I et nattog"}
          - {en: "At the top of a skyscraper", it: "In cima a un grattacielo", da: "Øverst i en skyskraber"}
  - icon: "📅"
    questions:
      - text:
          en: "Something is due on Friday. When does {player} start?"
          it: "C’è una consegna per venerdì. Quando comincia {player}?"
          da: "Noget skal afleveres på fredag. Hvornår går {player} i gang?"
        or_open: true
        options:
          - {en: "Straight away", it: "Subito", da: "Med det samme"}
          - {en: "Thursday evening", it: "Giovedì sera", da: "Torsdag aften"}
          - {en: "Friday morning", it: "Venerdì mattina", da: "Fredag morgen"}
          - {en: "After asking for more time", it: "Dopo aver chiesto una proroga", da: "Når fristen er blevet udsat"}
      - text:
          en: "What does “I’m nearly ready” mean when {player} says it?"
          it: "Che cosa significa “Arrivo!” detto da {player}?"
          da: "Hvad betyder “Jeg kommer nu”, når {player} siger det?"
        options:
          - {en: "Already at the door", it: "È già sulla porta", da: "Står allerede ved døren"}
          - {en: "One shoe is missing", it: "Manca ancora una scarpa", da: "Mangler kun den ene sko"}
          - {en: "Hasn’t moved yet", it: "Deve ancora alzarsi dal divano", da: "Har ikke rejst sig endnu"}
      - text:
          en: "If {player} could stay one age for ever, what age would it be?"
          it: "Se {player} potesse avere per sempre la stessa età, quale sceglierebbe?"
          da: "Hvis {player} kunne have samme alder for evigt, hvilken skulle det så være?"
  - icon: "🎪"
    questions:
      - text:
          en: "Which job would {player} take at the circus?"
          it: "Che cosa farebbe {player} in un circo?"
          da: "Hvilket job ville {player} tage i et cirkus?"
        or_open: true
        options:
          - {en: "Flying on the trapeze", it: "Volare sul trapezio", da: "At flyve i trapez"}
          - {en: "Throwing custard pies", it: "Tirare torte in faccia", da: "At kaste med lagkager"}
          - {en: "Running the show in a top hat", it: "Presentare con il cilindro in testa", da: "At styre showet med høj hat"}
          - {en: "Selling the popcorn", it: "Vendere i popcorn", da: "At sælge popcorn"}
      - text:
          en: "How does {player} tackle a fancy-dress party?"
          it: "Come affronta {player} una festa in maschera?"
          da: "Hvordan griber {player} en udklædningsfest an?"
        options:
          - {en: "Weeks of cardboard and glue", it: "Settimane di cartone e colla", da: "Ugevis med pap og lim"}
          - {en: "The same costume as always", it: "Con il solito costume", da: "Samme kostume som altid"}
          - {en: "One hat, and that’s it", it: "Un cappello e via", da: "En hat, og så er det dét"}
          - {en: "A joke that needs explaining", it: "Con un’idea che va spiegata", da: "En joke, der skal forklares"}
      - text:
          en: "Which party trick would {player} most like to show off?"
          it: "Quale abilità inutile vorrebbe sfoggiare {player}?"
          da: "Hvilket trick ville {player} helst kunne blære sig med?"
        or_open: true
        options:
          - {en: "A deafening two-finger whistle", it: "Fischiare con due dita", da: "At pifte øredøvende højt"}
          - {en: "A backflip", it: "Il salto mortale all’indietro", da: "En baglæns salto"}
          - {en: "Perfect impressions", it: "Imitare chiunque", da: "At parodiere hvem som helst"}
          - {en: "Solving a Rubik’s cube in seconds", it: "Risolvere il cubo di Rubik al volo", da: "At løse en Rubiks terning lynhurtigt"}
  - icon: "🥐"
    questions:
      - text:
          en: "What does {player} most like to put on a slice of bread?"
          it: "Che cosa mette più volentieri {player} su una fetta di pane?"
          da: "Hvad vil {player} helst have på en skive brød?"
      - text:
          en: "What does {player} point at in the bakery, nearly every time?"
          it: "In pasticceria, che cosa sceglie quasi sempre {player}?"
          da: "Hvad peger {player} på hos bageren næsten hver gang?"
      - text:
          en: "How much conversation can {player} take at breakfast?"
          it: "Quanta conversazione regge {player} a colazione?"
          da: "Hvor meget snak kan {player} klare ved morgenbordet?"
        options:
          - {en: "The more the better", it: "Più ce n’è, meglio è", da: "Jo mere, jo bedre"}
          - {en: "Yes-or-no questions only", it: "Solo domande da sì o no", da: "Kun ja/nej-spørgsmål"}
          - {en: "Even the spoon is too loud", it: "Disturba già il cucchiaino", da: "Selv skeen larmer for meget"}
  - icon: "🧦"
    questions:
      - text:
          en: "Which colour would {player} never be seen wearing?"
          it: "Quale colore {player} non indosserebbe mai?"
          da: "Hvilken farve kunne {player} aldrig finde på at gå i?"
      - text:
          en: "Which piece of clothing would {player} wear every day, if nobody noticed?"
          it: "Quale capo metterebbe {player} tutti i giorni, se nessuno ci facesse caso?"
          da: "Hvilket stykke tøj ville {player} gå i hver dag, hvis ingen opdagede det?"
      - text:
          en: "What does {player} do about a sock with a hole in it?"
          it: "Che fa {player} con un calzino bucato?"
          da: "Hvad gør {player} ved en sok med hul i?"
        options:
          - {en: "Bin it at once", it: "Lo butta subito", da: "Smider den ud med det samme"}
          - {en: "Mend it", it: "Lo rammenda", da: "Stopper den"}
          - {en: "Wear it until a toe escapes", it: "Lo porta finché non esce l’alluce", da: "Bruger den, til tåen stikker ud"}
          - {en: "Put it back in the drawer", it: "Lo rimette nel cassetto", da: "Lægger den tilbage i skuffen"}
  - icon: "🩹"
    questions:
      - text:
          en: "Which part of the body paid for the silliest accident {player} ever had?"
          it: "Quale parte del corpo ci ha rimesso nell’infortunio più sciocco di {player}?"
          da: "Hvilken kropsdel gik det ud over, da {player} havde sit mest fjollede uheld?"
      - text:
          en: "In bed with a cold, what does {player} want brought on a tray?"
          it: "A letto con il raffreddore, che cosa vuole {player} sul vassoio?"
          da: "Hvad vil {player} have serveret i sengen under en forkølelse?"
      - text:
          en: "What does {player} do in the dentist’s chair?"
          it: "Che fa {player} sulla poltrona del dentista?"
          da: "Hvad gør {player} i tandlægestolen?"
        options:
          - {en: "Try to chat, mouth full", it: "Prova a chiacchierare lo stesso", da: "Sludrer med munden fuld"}
          - {en: "Grip the armrests", it: "Stritola i braccioli", da: "Klamrer sig til armlænene"}
          - {en: "Lie about flossing", it: "Mente sul filo interdentale", da: "Lyver om tandtråd"}
          - {en: "Nearly nod off", it: "Quasi si addormenta", da: "Er ved at døse hen"}
  - icon: "🪁"
    questions:
      - text:
          en: "Which TV programme did {player} hate to miss at the age of seven?"
          it: "A sette anni, quale programma in TV non si perdeva mai {player}?"
          da: "Hvilket tv-program skulle {player} bare se som syvårig?"
      - text:
          en: "What did {player} collect as a child?"
          it: "Che cosa collezionava {player} ai tempi delle elementari?"
          da: "Hvad samlede {player} på som barn?"
      - text:
          en: "What usually got {player} told off in the first years of school?"
          it: "Alle elementari, per che cosa sgridavano di solito {player}?"
          da: "Hvad fik {player} oftest skældud for i de små klasser?"
        options:
          - {en: "Chatting", it: "Per le chiacchiere", da: "At snakke"}
          - {en: "Daydreaming", it: "Per la testa tra le nuvole", da: "At dagdrømme"}
          - {en: "Playing the clown", it: "Per le pagliacciate", da: "At spille klovn"}
          - {en: "Nothing: never got caught", it: "Per niente: la faceva sempre franca", da: "Intet: blev aldrig opdaget"}
  - icon: "📱"
    questions:
      - text:
          en: "Who or what does {player} take the most photos of?"
          it: "Chi o che cosa fotografa più spesso {player}?"
          da: "Hvem eller hvad tager {player} flest billeder af?"
      - text:
          en: "Who gets the most messages from {player}?"
          it: "Chi riceve più messaggi da {player}?"
          da: "Hvem får flest beskeder fra {player}?"
      - text:
          en: "What does a typical message from {player} look like?"
          it: "Com’è un tipico messaggio di {player}?"
          da: "Hvordan ser en typisk besked fra {player} ud?"
        options:
          - {en: "“OK”", it: "“Ok”", da: "“Ok”"}
          - {en: "A short novel, with commas", it: "Un romanzo, con tutte le virgole", da: "En mindre roman med kommaer"}
          - {en: "Seven little ones in a row", it: "Sette di fila, tutti cortissimi", da: "Syv små lige i træk"}
          - {en: "Mostly emoji", it: "Quasi solo emoji", da: "Mest emojier"}
  - icon: "🌍"
    questions:
      - text:
          en: "What is the furthest from home that {player} has ever been?"
          it: "Qual è il posto più lontano da casa in cui {player} ha messo piede?"
          da: "Hvad er det fjerneste sted, {player} har været?"
      - text:
          en: "Which holiday spot would {player} go back to tomorrow?"
          it: "In quale posto di vacanza tornerebbe {player} anche domani?"
          da: "Hvilket feriested ville {player} tage tilbage til i morgen?"
      - text:
          en: "When does {player} like to get to the station?"
          it: "Quando arriva in stazione {player}?"
          da: "Hvornår vil {player} helst være på stationen?"
        options:
          - {en: "In time for the train before", it: "In tempo per il treno precedente", da: "Tids nok til toget før"}
          - {en: "With ten calm minutes to spare", it: "Dieci minuti prima, con calma", da: "Ti rolige minutter før"}
          - {en: "As the doors are closing", it: "Mentre si chiudono le porte", da: "Idet dørene lukker"}
  - icon: "🛒"
    questions:
      - text:
          en: "What does {player} happily spend too much money on?"
          it: "Per che cosa {player} spende troppo, e senza rimorsi?"
          da: "Hvad bruger {player} gladeligt for mange penge på?"
      - text:
          en: "What is never on the shopping list, but always comes home with {player}?"
          it: "Che cosa non è mai sulla lista della spesa, ma {player} compra sempre?"
          da: "Hvad står aldrig på indkøbssedlen, men kommer altid med {player} hjem?"
      - text:
          en: "How does {player} go about buying something expensive?"
          it: "Come affronta {player} un acquisto importante?"
          da: "Hvordan griber {player} et dyrt køb an?"
        options:
          - {en: "Weeks of reading reviews", it: "Legge recensioni per settimane", da: "Læser anmeldelser i ugevis"}
          - {en: "See it, want it, buy it", it: "Lo vede, lo vuole, lo compra", da: "Ser det og slår til"}
          - {en: "Wait for a sale, for ever", it: "Aspetta i saldi, all’infinito", da: "Venter i en evighed på udsalg"}
          - {en: "Drop hints until it’s a present", it: "Fa in modo che glielo regalino", da: "Hinter, til det bliver en gave"}
  - icon: "🎆"
    questions:
      - text:
          en: "Which day of the year does {player} look forward to most?"
          it: "Quale giorno dell’anno aspetta con più impazienza {player}?"
          da: "Hvilken dag på året glæder {player} sig mest til?"
      - text:
          en: "For {player}, it isn’t a proper celebration without which dish?"
          it: "Senza quale piatto in tavola, per {player}, non è davvero festa?"
          da: "Hvilken ret skal på bordet, før {player} synes, det er rigtig højtid?"
      - text:
          en: "How long does {player} keep a New Year’s resolution?"
          it: "Quanto durano i buoni propositi di Capodanno di {player}?"
          da: "Hvor længe holder {player} et nytårsforsæt?"
        options:
          - {en: "All year", it: "Tutto l’anno", da: "Hele året"}
          - {en: "Until February", it: "Fino a febbraio", da: "Til februar"}
          - {en: "Until lunch", it: "Fino all’ora di pranzo", da: "Til frokost"}
          - {en: "No need: already perfect", it: "Non ne fa: va già bene così", da: "Har ingen: er allerede perfekt"}
  - icon: "🥡"
    questions:
      - text:
          en: "Nobody feels like cooking, and {player} gets to choose. What is ordered in?"
          it: "Nessuno ha voglia di cucinare e decide {player}. Che cosa si ordina?"
          da: "Ingen gider lave mad, og {player} bestemmer. Hvad bliver der bestilt?"
      - text:
          en: "Whose cooking does {player} love best in the whole world?"
          it: "Secondo {player}, chi cucina meglio al mondo?"
          da: "Hvem laver ifølge {player} verdens bedste mad?"
      - text:
          en: "The yoghurt went out of date three days ago. How does {player} see it?"
          it: "Lo yogurt è scaduto da tre giorni. Che cos’è per {player}?"
          da: "Yoghurten udløb for tre dage siden. Hvordan ser {player} på den?"
        options:
          - {en: "As a perfectly good yoghurt", it: "Un normalissimo yogurt", da: "Som en udmærket yoghurt"}
          - {en: "As a case for the nose", it: "Un caso da affidare al naso", da: "Som en sag for næsen"}
          - {en: "As toxic waste", it: "Un rifiuto tossico", da: "Som giftigt affald"}
          - {en: "As somebody else’s breakfast", it: "La colazione di qualcun altro", da: "Som en andens morgenmad"}
  - icon: "👟"
    questions:
      - text:
          en: "Which sport or hobby did {player} once do every week, and then give up?"
          it: "Quale sport o hobby {player} praticava ogni settimana, prima di mollare?"
          da: "Hvad har {player} engang gået til, men droppet igen?"
      - text:
          en: "Which sport can make {player} shout at the television?"
          it: "Quale sport riesce a far urlare {player} davanti alla TV?"
          da: "Hvilken sport kan få {player} til at råbe ad fjernsynet?"
      - text:
          en: "What is most likely to make {player} break into a run?"
          it: "Che cosa ha più probabilità di far correre {player}?"
          da: "Hvad kan bedst få {player} til at sætte i løb?"
        options:
          - {en: "The joy of running", it: "Il piacere della corsa", da: "Ren løbeglæde"}
          - {en: "A bus about to leave", it: "L’autobus in partenza", da: "En bus, der skal til at køre"}
          - {en: "A wasp", it: "Una vespa", da: "En hveps"}
          - {en: "“Dinner’s ready!”", it: "“È pronto!”", da: "“Så er der mad!”"}
  - icon: "🦸"
    questions:
      - text:
          en: "Who was the first star that {player} was a real fan of?"
          it: "Chi è stato il primo grande idolo di {player}?"
          da: "Hvem var det første store idol, {player} havde?"
      - text:
          en: "Which villain from a film or a book does {player} have a soft spot for?"
          it: "Per quale cattivo di un film o di un libro ha un debole {player}?"
          da: "Hvilken skurk fra en film eller en bog har {player} en svaghed for?"
      - text:
          en: "Which character in a story does {player} usually like best?"
          it: "In una storia, a quale personaggio si affeziona di solito {player}?"
          da: "Hvem i en historie kan {player} som regel bedst lide?"
        options:
          - {en: "The fearless hero", it: "All’eroe senza paura", da: "Den frygtløse helt"}
          - {en: "The hopeless sidekick", it: "Alla spalla imbranata", da: "Den håbløse hjælper"}
          - {en: "The grump with a heart of gold", it: "Al burbero dal cuore d’oro", da: "Gnavpotten med et hjerte af guld"}
          - {en: "The one with a brilliant plan", it: "Al genio che ha un piano", da: "Geniet med en plan"}
  - icon: "🏷️"
    questions:
      - text:
          en: "Which nickname has {player} never managed to shake off?"
          it: "Quale soprannome {player} non riesce a scrollarsi di dosso?"
          da: "Hvilket kælenavn er {player} aldrig sluppet af med?"
      - text:
          en: "When people get the name wrong, what do they call {player}?"
          it: "Quando la gente sbaglia nome, come chiama {player}?"
          da: "Hvad bliver {player} kaldt, når folk tager fejl af navnet?"
      - text:
          en: "How long does {player} remember the name of somebody new?"
          it: "Per quanto tempo {player} ricorda il nome di chi si è appena presentato?"
          da: "Hvor længe kan {player} huske navnet på en, der lige har præsenteret sig?"
        options:
          - {en: "For life", it: "Per tutta la vita", da: "Resten af livet"}
          - {en: "For the evening", it: "Per la serata", da: "Resten af aftenen"}
          - {en: "Until the handshake ends", it: "Il tempo della stretta di mano", da: "Til håndtrykket er slut"}
          - {en: "Only the dog’s name sticks", it: "Ricorda solo quello del cane", da: "Husker kun, hvad hunden hed"}
  - icon: "🐈"
    questions:
      - text:
          en: "What is the name of the animal that {player} has loved most?"
          it: "Come si chiama l’animale a cui {player} ha voluto più bene?"
          da: "Hvad hedder det dyr, {player} har holdt allermest af?"
      - text:
          en: "Which breed of dog does {player} find hardest to resist?"
          it: "A quale razza di cane {player} non sa resistere?"
          da: "Hvilken hunderace har {player} sværest ved at stå for?"
      - text:
          en: "How does {player} greet a cat in the street?"
          it: "Come saluta {player} un gatto per strada?"
          da: "Hvordan hilser {player} på en kat på gaden?"
        options:
          - {en: "In a tiny, squeaky voice", it: "Con una vocina ridicola", da: "Med en lille pibestemme"}
          - {en: "By miaowing", it: "Miagolando", da: "Ved at mjave"}
          - {en: "With a respectful nod", it: "Con un cenno di rispetto", da: "Med et respektfuldt nik"}
          - {en: "From the opposite pavement", it: "Dal marciapiede opposto", da: "Fra det modsatte fortov"}
  - icon: "☔"
    questions:
      - text:
          en: "At how many degrees does {player} start complaining about the heat?"
          it: "A quanti gradi {player} comincia a lamentarsi del caldo?"
          da: "Ved hvor mange grader begynder {player} at klage over varmen?"
      - text:
          en: "What does {player} most like to do on a rainy Sunday?"
          it: "Che cosa fa più volentieri {player} in una domenica di pioggia?"
          da: "Hvad vil {player} helst lave på en regnvejrssøndag?"
      - text:
          en: "How does {player} dress for the weather?"
          it: "Come si regola {player} con i vestiti e il meteo?"
          da: "Hvordan klæder {player} sig på efter vejret?"
        options:
          - {en: "After checking three forecasts", it: "Consulta tre previsioni", da: "Efter at have tjekket tre udsigter"}
          - {en: "Always one layer too few", it: "Ha sempre uno strato in meno", da: "Altid et lag for lidt"}
          - {en: "For the North Pole, just in case", it: "Si veste da Polo Nord, non si sa mai", da: "Som til Nordpolen, man ved aldrig"}
  - icon: "🌙"
    questions:
      - text:
          en: "Apart from a phone and a lamp, what does {player} always keep by the bed?"
          it: "A parte telefono e lampada, che cosa tiene sempre {player} accanto al letto?"
          da: "Hvad har {player} altid ved sengen ud over telefon og lampe?"
      - text:
          en: "{player} says “I’m having an early night.” At what time does the light really go out?"
          it: "{player} dice “Stasera a letto presto”. A che ora spegne davvero la luce?"
          da: "{player} siger: “Jeg går tidligt i seng.” Hvad tid bliver lyset så slukket?"
      - text:
          en: "In what position does {player} fall asleep?"
          it: "In che posizione si addormenta {player}?"
          da: "I hvilken stilling falder {player} i søvn?"
        options:
          - {en: "Curled up like a prawn", it: "A gamberetto", da: "Krummet sammen som en reje"}
          - {en: "Spread out like a starfish", it: "A stella marina", da: "Bredt ud som en søstjerne"}
          - {en: "Straight, like a pharaoh", it: "A mummia egizia", da: "Snorlige som en mumie"}
          - {en: "Face down, like a pancake", it: "A pelle d’orso, faccia in giù", da: "Fladt på maven som en rødspætte"}
  - icon: "🧽"
    questions:
      - text:
          en: "Which household chore does {player} secretly rather enjoy?"
          it: "Quale faccenda di casa, sotto sotto, non dispiace a {player}?"
          da: "Hvilken huslig pligt kan {player} i smug ret godt lide?"
      - text:
          en: "What do people always ask {player} to help them with?"
          it: "Per che cosa tutti chiedono sempre aiuto a {player}?"
          da: "Hvad beder folk altid {player} om hjælp til?"
      - text:
          en: "How does {player} load a dishwasher?"
          it: "Come carica la lavastoviglie {player}?"
          da: "Hvordan fylder {player} en opvaskemaskine?"
        options:
          - {en: "Like a Tetris champion", it: "Come in una finale di Tetris", da: "Som en mester i Tetris"}
          - {en: "Throw it all in and hope", it: "Butta dentro tutto e spera", da: "Smider det hele ind og håber"}
          - {en: "By redoing everyone else’s work", it: "Rifacendo il lavoro degli altri", da: "Ved at flytte om på de andres ting"}
          - {en: "By leaving things near it", it: "Lasciando i piatti nei paraggi", da: "Ved at stille ting i nærheden af den"}
  - icon: "😬"
    questions:
      - text:
          en: "What does {player} fiddle with when nervous?"
          it: "Che cosa tormenta con le dita {player} quando è in ansia?"
          da: "Hvad piller {player} ved, når nerverne melder sig?"
      - text:
          en: "It’s smaller than a shoe, and {player} is scared of it. What is it?"
          it: "Sta in una mano, eppure fa paura a {player}. Che cos’è?"
          da: "Det er mindre end en sko, og {player} er bange for det. Hvad er det?"
      - text:
          en: "What makes {player} blush fastest?"
          it: "Che cosa fa arrossire più in fretta {player}?"
          da: "Hvad får hurtigst {player} til at rødme?"
        options:
          - {en: "A compliment", it: "Un complimento", da: "En kompliment"}
          - {en: "An old home video", it: "Un vecchio filmino di famiglia", da: "En gammel hjemmevideo"}
          - {en: "A loudly rumbling tummy", it: "La pancia che brontola forte", da: "En højlydt rumlende mave"}
          - {en: "Relatives on the dance floor", it: "I parenti in pista da ballo", da: "Familien på dansegulvet"}
  - icon: "🏘️"
    questions:
      - text:
          en: "Apart from home, school and work, where are you most likely to bump into {player}?"
          it: "A parte casa, scuola e lavoro, dov’è più facile incontrare {player}?"
          da: "Hvor støder man lettest på {player}, når det ikke er hjemme, i skole eller på job?"
      - text:
          en: "A visitor has one hour in town. Where does {player} take them?"
          it: "Un ospite ha solo un’ora per vedere la città. Dove lo porta {player}?"
          da: "En gæst har én time i byen. Hvor tager {player} gæsten med hen?"
      - text:
          en: "What is it like to walk down the street with {player}?"
          it: "Com’è camminare per strada con {player}?"
          da: "Hvordan er det at gå ned ad gaden med {player}?"
        options:
          - {en: "You have to jog", it: "Bisogna correre", da: "Man må småløbe"}
          - {en: "You stop at every window", it: "Ci si ferma a ogni vetrina", da: "Man stopper ved hvert vindue"}
          - {en: "You say hello to half the town", it: "Si saluta mezza città", da: "Man hilser på den halve by"}
          - {en: "You get steered into a wall", it: "Si finisce spinti contro il muro", da: "Man bliver langsomt mast ind i muren"}
