# Venneknuser ("friend crusher"): cheeky questions that test the friendship, three a card.
# "options: players" offers everybody's name; a question without options is open.
# "or_open: true" marks one that two friends who write their answers are asked without its options.
# Keep a question with options on every card, for bots and for games without open questions.
format: 1
cards:
  - icon: "🚨"
    questions:
      - text:
          en: "The police have got it all wrong. Which of you does {player} think should do the talking?"
          it: "C’è un malinteso con la polizia. Secondo {player}, chi di voi dovrebbe dare spiegazioni?"
          da: "Politiet har misforstået det hele. Hvem af jer bør ifølge {player} føre ordet?"
        options: players
      - text:
          en: "According to {player}, which of you would ruin the heist of the century by getting the giggles?"
          it: "Secondo {player}, chi di voi rovinerebbe il colpo del secolo con un attacco di ridarella?"
          da: "Hvem af jer ville ifølge {player} ødelægge århundredets kup med et grineflip?"
        options: players
      - text:
          en: "A friend rings at midnight: “Bring a spade, don’t ask.” What does {player} do?"
          it: "A mezzanotte chiama un amico: “Porta una pala e non fare domande”. Che fa {player}?"
          da: "En ven ringer ved midnat: “Tag en skovl med, og spørg ikke.” Hvad gør {player}?"
        options:
          - {en: "Bring two spades", it: "Porta due pale", da: "Tager to skovle med"}
          - {en: "Ask forty questions", it: "Fa quaranta domande", da: "Stiller fyrre spørgsmål"}
          - {en: "Go back to sleep", it: "Si rimette a dormire", da: "Sover videre"}
  - icon: "🍟"
    questions:
      - text:
          en: "Who does {player} think would hide the best sweets before the guests arrive?"
          it: "Secondo {player}, chi di voi nasconderebbe i dolci migliori prima che arrivino gli ospiti?"
          da: "Hvem af jer ville ifølge {player} gemme det bedste slik, før gæsterne kommer?"
        options: players
      - text:
          en: "A friend who “wasn’t hungry” reaches for the chips. What does {player} do?"
          it: "Un amico che “non aveva fame” allunga la mano verso le patatine. Che fa {player}?"
          da: "En ven, der “ikke var sulten”, rækker ud efter pomfritterne. Hvad gør {player}?"
        options:
          - {en: "Push the plate to the middle", it: "Mette il piatto in mezzo", da: "Skubber tallerkenen ind på midten"}
          - {en: "Hand over exactly one", it: "Gliene concede una sola", da: "Udleverer præcis én"}
          - {en: "Defend them with a fork", it: "Le difende con la forchetta", da: "Forsvarer dem med gaflen"}
      - text:
          en: "Which treat would {player} refuse to share, even with a best friend?"
          it: "Quale golosità {player} non dividerebbe nemmeno con la persona più cara?"
          da: "Hvilken lækkerbisken ville {player} ikke engang dele med sin bedste ven?"
  - icon: "🤫"
    questions:
      - text:
          en: "Which of you does {player} reckon would let slip about a surprise party?"
          it: "Secondo {player}, chi di voi si farebbe scappare il segreto di una festa a sorpresa?"
          da: "Hvem af jer ville ifølge {player} komme til at afsløre en surprisefest?"
        options: players
      - text:
          en: "What does “I won’t tell anyone” mean when {player} says it?"
          it: "Che cosa significa “Non lo dico a nessuno” detto da {player}?"
          da: "Hvad betyder “Jeg siger det ikke til nogen”, når {player} lover det?"
        options:
          - {en: "Not a soul, ever", it: "A nessuno, mai", da: "Ikke til en levende sjæl"}
          - {en: "Only one person", it: "Solo a una persona", da: "Kun til én"}
          - {en: "Nobody, but there will be hints", it: "A nessuno, ma con molti indizi", da: "Ikke et ord, men masser af hints"}
          - {en: "It’s already forgotten", it: "Ha già dimenticato tutto", da: "Det er allerede glemt"}
      - text:
          en: "Who does {player} think could tell the biggest fib with a straight face?"
          it: "Secondo {player}, chi di voi sa raccontare la frottola più grossa senza ridere?"
          da: "Hvem af jer kan ifølge {player} fyre den største skrøne af uden at trække på smilebåndet?"
        options: players
  - icon: "🎲"
    questions:
      - text:
          en: "According to {player}, which of you is most likely to “miscount” the squares in a board game?"
          it: "Secondo {player}, chi di voi potrebbe “contare male” le caselle a suo favore?"
          da: "Hvem af jer kunne ifølge {player} finde på at “tælle forkert” i et brætspil?"
        options: players
      - text:
          en: "If the team loses this game, what will {player} blame?"
          it: "Se perdete questa partita, a cosa darà la colpa {player}?"
          da: "Hvad giver {player} skylden, hvis I taber det her spil?"
        or_open: true
        options:
          - {en: "The die", it: "Al dado", da: "Terningen"}
          - {en: "The silly questions", it: "Alle domande assurde", da: "De dumme spørgsmål"}
          - {en: "Everyone else’s answers", it: "Alle risposte degli altri", da: "De andres svar"}
          - {en: "Being too mysterious", it: "Al proprio alone di mistero", da: "Sin egen gådefulde personlighed"}
      - text:
          en: "A friend is holding the cards so that {player} can see them all. What does {player} do?"
          it: "Un amico tiene le carte in modo che {player} le veda tutte. Che fa {player}?"
          da: "En ven holder sine kort, så {player} kan se dem alle sammen. Hvad gør {player}?"
        options:
          - {en: "Say so at once", it: "Lo avverte subito", da: "Siger det straks"}
          - {en: "Look first, then say so", it: "Prima guarda, poi lo avverte", da: "Kigger først og siger det så"}
          - {en: "Enjoy a lucky evening", it: "Si gode la serata fortunata", da: "Nyder sit pludselige held"}
  - icon: "🏝️"
    questions:
      - text:
          en: "Shipwrecked together! Who does {player} think would take command within five minutes?"
          it: "Naufragio! Secondo {player}, chi di voi prenderebbe il comando in cinque minuti?"
          da: "I er skibbrudne! Hvem har ifølge {player} taget kommandoen efter fem minutter?"
        options: players
      - text:
          en: "A bear is in the camp. Who does {player} think should go and ask it to leave?"
          it: "C’è un orso al campo. Secondo {player}, chi di voi dovrebbe invitarlo ad andarsene?"
          da: "Der er en bjørn i lejren. Hvem af jer bør ifølge {player} gå ud og bede den om at forsvinde?"
        options: players
      - text:
          en: "How many days could {player} share a tiny tent with present company before snapping?"
          it: "Quanti giorni resisterebbe {player} in una tenda minuscola con questa compagnia?"
          da: "Hvor mange dage kunne {player} holde ud i et lillebitte telt med det her selskab?"
  - icon: "⏰"
    questions:
      - text:
          en: "Which of you does {player} reckon should be told an earlier meeting time, just to be safe?"
          it: "Secondo {player}, a chi di voi conviene dare appuntamento mezz’ora prima, per sicurezza?"
          da: "Hvem af jer bør ifølge {player} få et lidt for tidligt mødetidspunkt, for en sikkerheds skyld?"
        options: players
      - text:
          en: "A friend turns up 40 minutes late, holding an ice cream. What does {player} say?"
          it: "Un amico arriva con 40 minuti di ritardo e un gelato in mano. Cosa dice {player}?"
          da: "En ven kommer 40 minutter for sent med en is i hånden. Hvad siger {player}?"
        options:
          - {en: "“No problem!” (It is a problem)", it: "“Figurati!” (a denti stretti)", da: "“Helt fint!” (Det er det ikke)"}
          - {en: "“Where’s mine?”", it: "“E il mio dov’è?”", da: "“Hvor er min?”"}
          - {en: "“Forty. Minutes.”", it: "“Quaranta. Minuti.”", da: "“Fyrre. Minutter.”"}
          - {en: "“I’ve only just got here too”", it: "“Arrivo adesso anch’io”", da: "“Jeg er også lige kommet”"}
      - text:
          en: "{player} has plans, but the sofa is winning. What’s the excuse?"
          it: "{player} ha un impegno, ma il divano sta vincendo. Che scusa usa?"
          da: "{player} har en aftale, men sofaen er ved at vinde. Hvad er undskyldningen?"
        or_open: true
        options:
          - {en: "A sudden little cough", it: "Una tossetta improvvisa", da: "En pludselig lille hoste"}
          - {en: "“Oh, was that today?”", it: "“Ah, ma era oggi?”", da: "“Gud, var det i dag?”"}
          - {en: "The truth about the sofa", it: "La verità sul divano", da: "Sandheden om sofaen"}
          - {en: "None: a promise is a promise", it: "Nessuna: ha promesso e ci va", da: "Ingen. En aftale er en aftale"}
  - icon: "📱"
    questions:
      - text:
          en: "Who does {player} think would cause the most mischief with someone else’s unlocked phone?"
          it: "Secondo {player}, chi di voi farebbe più danni trovando un telefono sbloccato?"
          da: "Hvem af jer ville ifølge {player} lave mest ballade med en andens ulåste mobil?"
        options: players
      - text:
          en: "A friend sends a nine-minute voice message. What does {player} do?"
          it: "Un amico manda un vocale di nove minuti. Che fa {player}?"
          da: "En ven sender en talebesked på ni minutter. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Listen to every second", it: "Lo ascolta tutto", da: "Hører hvert sekund"}
          - {en: "Play it at double speed", it: "Lo mette a velocità doppia", da: "Hører den i dobbelt tempo"}
          - {en: "Reply “Wow!” and hope", it: "Risponde “Ma dai!” sulla fiducia", da: "Svarer “Vildt!” uden at høre den"}
          - {en: "Send back a longer one", it: "Ne manda uno più lungo", da: "Sender en endnu længere"}
      - text:
          en: "According to {player}, which of you would answer “Help, urgent!” three days later?"
          it: "Secondo {player}, chi di voi risponderebbe a “Aiuto, è urgente!” dopo tre giorni?"
          da: "Hvem af jer ville ifølge {player} svare på “Hjælp, det haster!” tre dage senere?"
        options: players
  - icon: "🎤"
    questions:
      - text:
          en: "Which of you does {player} reckon would refuse to hand back the karaoke microphone?"
          it: "Secondo {player}, chi di voi non mollerebbe più il microfono al karaoke?"
          da: "Hvem af jer ville ifølge {player} nægte at give slip på karaokemikrofonen?"
        options: players
      - text:
          en: "You form a band. Who does {player} think would be first to go solo?"
          it: "Fondate una band. Secondo {player}, chi la lascerà presto per la carriera da solista?"
          da: "I starter et band. Hvem bliver ifølge {player} den første til at gå solo?"
        options: players
      - text:
          en: "A friend signs {player} up for a duet, without asking. What does {player} do on stage?"
          it: "Un amico iscrive {player} a un duetto, senza chiedere. Che fa {player} sul palco?"
          da: "En ven melder {player} til en duet uden at spørge. Hvad gør {player} på scenen?"
        options:
          - {en: "Steal the show", it: "Gli ruba la scena", da: "Løber med al opmærksomheden"}
          - {en: "Mime, and let the friend sing", it: "Muove le labbra e lascia fare a lui", da: "Mimer og lader vennen synge"}
          - {en: "Sing badly, as revenge", it: "Stona apposta, per vendetta", da: "Synger falsk som hævn"}
  - icon: "🔦"
    questions:
      - text:
          en: "In a horror film, who does {player} think would say “Let’s check the cellar”?"
          it: "In un film horror, secondo {player} chi di voi direbbe “Andiamo a vedere in cantina”?"
          da: "Hvem af jer ville ifølge {player} sige “Lad os tjekke kælderen” i en gyserfilm?"
        options: players
      - text:
          en: "The zombies are gaining, and a friend stops to tie a shoelace. What does {player} do?"
          it: "Gli zombi si avvicinano e un amico si ferma ad allacciarsi una scarpa. Che fa {player}?"
          da: "Zombierne haler ind, og en ven stopper for at binde snørebånd. Hvad gør {player}?"
        options:
          - {en: "Stand guard", it: "Gli copre le spalle", da: "Står vagt"}
          - {en: "Drag the friend along", it: "Lo trascina via di peso", da: "Slæber vennen med sig"}
          - {en: "Shout “I’ll never forget you!”", it: "Grida “Non ti dimenticherò!”", da: "Råber “Jeg glemmer dig aldrig!”"}
      - text:
          en: "Who does {player} think would sleep through the end of the world?"
          it: "Secondo {player}, chi di voi continuerebbe a dormire durante la fine del mondo?"
          da: "Hvem af jer kunne ifølge {player} sove fra jordens undergang?"
        options: players
  - icon: "🎁"
    questions:
      - text:
          en: "According to {player}, which of you would accidentally give a present back to the person it came from?"
          it: "Secondo {player}, chi di voi riciclerebbe un regalo proprio a chi l’ha fatto?"
          da: "Hvem af jer kunne ifølge {player} komme til at give en genbrugsgave tilbage til giveren?"
        options: players
      - text:
          en: "{player} has a birthday, and a good friend has clearly forgotten. What does {player} do?"
          it: "Un caro amico si scorda del compleanno di {player}. Come reagisce {player}?"
          da: "En god ven glemmer, at {player} har fødselsdag. Hvad gør {player}?"
        options:
          - {en: "Drop bigger and bigger hints", it: "Lancia indizi sempre più grossi", da: "Kommer med større og større hints"}
          - {en: "Announce it loudly", it: "Lo annuncia a gran voce", da: "Siger det højt"}
          - {en: "Save it up for later", it: "Se lo segna per il futuro", da: "Gemmer det til senere brug"}
          - {en: "Not mind in the least", it: "Non ci fa neanche caso", da: "Er fuldstændig ligeglad"}
      - text:
          en: "If {player} says “You shouldn’t have!” about a present, what does it usually mean?"
          it: "Davanti a un regalo {player} esclama “Ma non dovevi!”. Che cosa intende?"
          da: "{player} siger “Det skulle du da ikke have gjort!” om en gave. Hvad betyder det?"
        options:
          - {en: "“I love it”", it: "“Lo adoro”", da: "“Jeg elsker den”"}
          - {en: "“Help, I didn’t get you one”", it: "“Aiuto, io non ti ho preso niente”", da: "“Åh nej, jeg har ingen til dig”"}
          - {en: "“What on earth is it?”", it: "“Ma che cos’è?”", da: "“Hvad i alverden er det?”"}
          - {en: "“No, really, you shouldn’t have”", it: "“No, davvero: non dovevi”", da: "“Nej, det skulle du virkelig ikke”"}
  - icon: "🗺️"
    questions:
      - text:
          en: "Which of you does {player} reckon could get lost with a map, a compass and a guide?"
          it: "Secondo {player}, chi di voi riuscirebbe a perdersi con mappa, bussola e navigatore?"
          da: "Hvem af jer kunne ifølge {player} fare vild med både kort, kompas og GPS?"
        options: players
      - text:
          en: "According to {player}, which of you should be in charge of the passports?"
          it: "Secondo {player}, chi di voi dovrebbe custodire i passaporti in viaggio?"
          da: "Hvem af jer bør ifølge {player} have ansvaret for passene på rejsen?"
        options: players
      - text:
          en: "Which travelling companion would wear {player} out first?"
          it: "Quale compagno di viaggio farebbe saltare prima i nervi a {player}?"
          da: "Hvilken rejsemakker ville hurtigst drive {player} til vanvid?"
        options:
          - {en: "The one with a 6 a.m. timetable", it: "Quello con la sveglia alle sei", da: "Den med program fra klokken seks"}
          - {en: "The one who photographs everything", it: "Quello che fotografa tutto", da: "Den, der fotograferer alt"}
          - {en: "The one who says “You decide”", it: "Quello del “Decidi tu”", da: "Den, der siger “Du bestemmer”"}
          - {en: "The one who says it’s better at home", it: "Quello del “Da noi è meglio”", da: "Den, der synes, alt er bedre hjemme"}
  - icon: "⚖️"
    questions:
      - text:
          en: "Who does {player} think would go on arguing after being proved wrong?"
          it: "Secondo {player}, chi di voi continuerebbe a discutere anche davanti alle prove?"
          da: "Hvem af jer ville ifølge {player} diskutere videre, selv når beviset ligger på bordet?"
        options: players
      - text:
          en: "Halfway through an argument, {player} realises the friend is right. What now?"
          it: "A metà discussione {player} capisce di avere torto. Che fa?"
          da: "Midt i en diskussion opdager {player}, at den anden har ret. Hvad gør {player}?"
        options:
          - {en: "Admit it", it: "Lo ammette", da: "Indrømmer det"}
          - {en: "Argue louder", it: "Alza la voce", da: "Taler bare højere"}
          - {en: "Say “That’s what I meant”", it: "Dice “È quello che dicevo io”", da: "Siger “Det var det, jeg mente”"}
          - {en: "Change the subject", it: "Cambia argomento", da: "Skifter emne"}
      - text:
          en: "How does {player} usually say sorry?"
          it: "Come chiede scusa di solito {player}?"
          da: "Hvordan siger {player} som regel undskyld?"
        or_open: true
        options:
          - {en: "With a proper speech", it: "Con un discorso in piena regola", da: "Med en hel tale"}
          - {en: "With something to eat", it: "Con qualcosa da mangiare", da: "Med noget spiseligt"}
          - {en: "With a joke", it: "Con una battuta", da: "Med en joke"}
          - {en: "By being suspiciously nice", it: "Con una gentilezza sospetta", da: "Ved at være mistænkeligt sød"}
  - icon: "🌟"
    questions:
      - text:
          en: "According to {player}, which of you would start wearing sunglasses indoors after one day of fame?"
          it: "Secondo {player}, chi di voi si monterebbe la testa dopo un solo giorno di fama?"
          da: "Hvem af jer ville ifølge {player} gå med solbriller indenfor efter én dags berømmelse?"
        options: players
      - text:
          en: "{player} wins a big award. Where do friends come in the speech?"
          it: "{player} vince un grande premio. Che posto hanno gli amici nel discorso?"
          da: "{player} vinder en stor pris. Hvor kommer vennerne ind i takketalen?"
        options:
          - {en: "First, every one by name", it: "Il primo, con nomi e cognomi", da: "Først, og alle med navn"}
          - {en: "Under “and everyone else”", it: "Dentro “e tutti gli altri”", da: "Under “og alle de andre”"}
          - {en: "In an embarrassing story", it: "In un aneddoto imbarazzante", da: "I en pinlig historie"}
          - {en: "Remembered on the way home", it: "Tornano in mente a cerimonia finita", da: "De bliver husket på vej hjem"}
      - text:
          en: "{player} would cancel plans with you for a day with one famous person. Who?"
          it: "{player} vi darebbe buca per passare una giornata con una celebrità. Quale?"
          da: "{player} ville brænde jer af for en dag med én bestemt kendis. Hvem?"
  - icon: "🧹"
    questions:
      - text:
          en: "Which of you does {player} reckon mysteriously vanishes when it’s time to tidy up?"
          it: "Secondo {player}, chi di voi sparisce misteriosamente quando c’è da riordinare?"
          da: "Hvem af jer forsvinder ifølge {player} på mystisk vis, når der skal ryddes op?"
        options: players
      - text:
          en: "Who does {player} suspect of putting empty cartons back in the fridge?"
          it: "Secondo {player}, chi di voi rimetterebbe in frigo un cartone vuoto?"
          da: "Hvem af jer kunne ifølge {player} finde på at sætte en tom karton tilbage i køleskabet?"
        options: players
      - text:
          en: "A friend needs help moving forty boxes. What does {player} contribute?"
          it: "Un amico deve spostare quaranta scatoloni. Qual è il contributo di {player}?"
          da: "En ven skal have flyttet fyrre kasser. Hvad bidrager {player} med?"
        or_open: true
        options:
          - {en: "Real hard work", it: "Fatica vera", da: "Ægte knofedt"}
          - {en: "Instructions", it: "Le direttive", da: "Instrukser"}
          - {en: "Rummaging through the boxes", it: "Curiosare negli scatoloni", da: "At snage i kasserne"}
          - {en: "Arriving in time for the pizza", it: "Arrivare in tempo per la pizza", da: "At nå frem til pizzaen"}
  - icon: "🎬"
    questions:
      - text:
          en: "Who does {player} think asks the most questions during a film?"
          it: "Secondo {player}, chi di voi fa più domande durante un film?"
          da: "Hvem af jer stiller ifølge {player} flest spørgsmål under en film?"
        options: players
      - text:
          en: "A friend gives away the ending. What sentence does {player} hand down?"
          it: "Un amico rivela il finale della serie. Qual è la sentenza di {player}?"
          da: "En ven afslører slutningen. Hvilken dom afsiger {player}?"
        options:
          - {en: "A full pardon", it: "Assoluzione piena", da: "Frifindelse"}
          - {en: "A spoiler in return", it: "Uno spoiler in cambio", da: "En spoiler til gengæld"}
          - {en: "A fine, payable in snacks", it: "Una multa da pagare in merende", da: "En bøde, der betales i slik"}
          - {en: "Hearing about it for years", it: "Sentirselo rinfacciare per anni", da: "At høre for det i årevis"}
      - text:
          en: "In the film about you lot, who does {player} think turns out to be the villain?"
          it: "Nel film su di voi, secondo {player} chi si rivela il genio del male?"
          da: "Der bliver lavet en film om jer. Hvem viser sig ifølge {player} at være skurken?"
        options: players
  - icon: "🧥"
    questions:
      - text:
          en: "According to {player}, which of you would still have a borrowed pen ten years later?"
          it: "Secondo {player}, chi di voi avrebbe ancora una penna presa in prestito dieci anni fa?"
          da: "Hvem af jer ville ifølge {player} ligge inde med en lånt kuglepen ti år senere?"
        options: players
      - text:
          en: "{player} stains a jumper borrowed from a friend. What happens next?"
          it: "{player} macchia la felpa prestata da un amico. Che fa?"
          da: "{player} får en plet på en trøje, der er lånt af en ven. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Confess, with a photo", it: "Confessa, con tanto di foto", da: "Tilstår og sender et billede"}
          - {en: "Scrub in secret all night", it: "Strofina in segreto tutta la notte", da: "Skrubber i smug hele natten"}
          - {en: "Return it cleverly folded", it: "La restituisce piegata ad arte", da: "Afleverer den smart foldet"}
          - {en: "Keep “forgetting” to return it", it: "“Dimentica” per sempre di renderla", da: "“Glemmer” at aflevere den"}
      - text:
          en: "Toothbrush aside, what would {player} never lend to anyone here?"
          it: "Spazzolino a parte, che cosa non vi presterebbe mai {player}?"
          da: "Hvad ville {player} aldrig låne ud til nogen af jer, bortset fra tandbørsten?"
  - icon: "🧠"
    questions:
      - text:
          en: "It’s the million-pound question. Which of you does {player} think should answer it?"
          it: "Domanda da un milione: secondo {player}, chi di voi dovrebbe rispondere?"
          da: "Det er spørgsmålet til en million. Hvem af jer bør ifølge {player} svare?"
        options: players
      - text:
          en: "Which of you does {player} reckon would invent an answer rather than say “I don’t know”?"
          it: "Secondo {player}, chi di voi inventerebbe una risposta pur di non dire “Non lo so”?"
          da: "Hvem af jer ville ifølge {player} hellere digte et svar end sige “Det ved jeg ikke”?"
        options: players
      - text:
          en: "A friend starts telling the same story for the fifth time. What does {player} do?"
          it: "Un amico attacca la stessa storia per la quinta volta. Che fa {player}?"
          da: "En ven går i gang med den samme historie for femte gang. Hvad gør {player}?"
        options:
          - {en: "Laugh as if it were new", it: "Ride come la prima volta", da: "Griner, som om den var ny"}
          - {en: "Jump in with the ending", it: "Gli brucia il finale", da: "Afbryder med slutningen"}
          - {en: "Point out what has changed", it: "Fa notare cosa è cambiato", da: "Påpeger, hvad der er ændret"}
          - {en: "Enjoy it, having forgotten it", it: "Se la gode: l’aveva scordata", da: "Nyder den, for den var glemt"}
  - icon: "🃏"
    questions:
      - text:
          en: "Who does {player} think would be quickest to plant a rubber spider in somebody’s bed?"
          it: "Secondo {player}, chi di voi infilerebbe un ragno di gomma nel letto di qualcuno?"
          da: "Hvem af jer kunne ifølge {player} bedst finde på at lægge en gummiedderkop i en seng?"
        options: players
      - text:
          en: "According to {player}, which of you would fall for the same April Fool two years running?"
          it: "Secondo {player}, chi di voi cascherebbe nello stesso pesce d’aprile due anni di fila?"
          da: "Hvem af jer ville ifølge {player} hoppe på den samme aprilsnar to år i træk?"
        options: players
      - text:
          en: "A friend nods off on the sofa, mouth wide open. What does {player} fetch?"
          it: "Un amico si addormenta sul divano a bocca aperta. Cosa va a prendere {player}?"
          da: "En ven falder i søvn på sofaen med åben mund. Hvad henter {player}?"
        or_open: true
        options:
          - {en: "A blanket", it: "Una coperta", da: "Et tæppe"}
          - {en: "A camera", it: "Il telefono, per la foto", da: "Et kamera"}
          - {en: "Things to stack on top", it: "Oggetti da impilargli addosso", da: "Ting, der kan stables ovenpå"}
  - icon: "📸"
    questions:
      - text:
          en: "Which of you does {player} reckon would demand a tenth go at the group photo?"
          it: "Secondo {player}, chi di voi farebbe rifare la foto di gruppo dieci volte?"
          da: "Hvem af jer ville ifølge {player} kræve gruppebilledet taget om ti gange?"
        options: players
      - text:
          en: "{player} looks perfect in the photo, but a friend is mid-sneeze. What happens to it?"
          it: "Nella foto {player} è uno splendore, ma un amico sta starnutendo. Che fine fa la foto?"
          da: "{player} ser fantastisk ud på billedet, men en ven er midt i et nys. Hvad sker der med det?"
        options:
          - {en: "Deleted, with a heavy heart", it: "Cancellata, a malincuore", da: "Det slettes med tungt hjerte"}
          - {en: "The friend gets cropped out", it: "L’amico viene ritagliato", da: "Vennen bliver klippet fra"}
          - {en: "Framed, just as it is", it: "Incorniciata così com’è", da: "Det bliver rammet ind, som det er"}
      - text:
          en: "A friend turns up dressed exactly like {player}. What does {player} do?"
          it: "Un amico si presenta vestito esattamente come {player}. Che fa {player}?"
          da: "En ven møder op i præcis samme tøj som {player}. Hvad gør {player}?"
        options:
          - {en: "Copy every move, too", it: "Ne copia anche ogni gesto", da: "Efteraber også alle bevægelser"}
          - {en: "Hold a vote on who wears it best", it: "Fa votare a chi sta meglio", da: "Stemmer om, hvem det klæder bedst"}
          - {en: "Keep a coat on all day", it: "Non si toglie più la giacca", da: "Beholder jakken på hele dagen"}
  - icon: "🍳"
    questions:
      - text:
          en: "You open a restaurant together. Who does {player} think should stay out of the kitchen?"
          it: "Aprite un ristorante. Secondo {player}, chi di voi non deve mettere piede in cucina?"
          da: "I åbner en restaurant. Hvem af jer skal ifølge {player} holdes langt væk fra køkkenet?"
        options: players
      - text:
          en: "Who does {player} think would still be studying the menu at closing time?"
          it: "Secondo {player}, chi di voi starebbe ancora studiando il menù all’ora di chiusura?"
          da: "Hvem af jer ville ifølge {player} stadig sidde og studere menukortet ved lukketid?"
        options: players
      - text:
          en: "A blindfolded friend has agreed to taste one thing from the fridge. What does {player} pick?"
          it: "Un amico bendato accetta di assaggiare una cosa presa dal frigo. Che cosa sceglie {player}?"
          da: "En ven med bind for øjnene tør smage på én ting fra køleskabet. Hvad vælger {player}?"
  - icon: "👽"
    questions:
      - text:
          en: "According to {player}, which of you is most likely to be an alien in disguise?"
          it: "Secondo {player}, chi di voi in realtà viene da un altro pianeta?"
          da: "Hvem af jer kunne ifølge {player} godt være et rumvæsen i forklædning?"
        options: players
      - text:
          en: "You are abducted by aliens. Who does {player} think gets sent back for talking too much?"
          it: "Gli alieni vi rapiscono. Secondo {player}, chi rispediscono indietro perché parla troppo?"
          da: "I bliver bortført af rumvæsner. Hvem bliver ifølge {player} sendt retur for at snakke for meget?"
        options: players
      - text:
          en: "An impostor has replaced {player}. What would give it away at once?"
          it: "Un clone ha preso il posto di {player}. Che cosa lo tradirebbe subito?"
          da: "{player} er blevet skiftet ud med en dobbeltgænger. Hvad ville straks afsløre den?"
        or_open: true
        options:
          - {en: "Being cheerful at 7 a.m.", it: "L’allegria alle sette del mattino", da: "Højt humør klokken syv om morgenen"}
          - {en: "Turning down pudding", it: "Un “no, grazie” al dolce", da: "Et nej tak til dessert"}
          - {en: "Losing gracefully", it: "Perdere senza protestare", da: "At tabe med et smil"}
          - {en: "Volunteering to tidy up", it: "Offrirsi di riordinare", da: "At melde sig til oprydning"}
  - icon: "🏁"
    questions:
      - text:
          en: "Which of you does {player} reckon would turn a gentle bike ride into a race?"
          it: "Secondo {player}, chi di voi trasformerebbe un giretto in bici in una gara?"
          da: "Hvem af jer ville ifølge {player} gøre en hyggelig cykeltur til et løb?"
        options: players
      - text:
          en: "{player} teaches a friend a game, and the friend wins first time. What does {player} say?"
          it: "{player} insegna un gioco a un amico, che vince al primo colpo. Cosa dice {player}?"
          da: "{player} lærer en ven et spil, og vennen vinder i første forsøg. Hvad siger {player}?"
        or_open: true
        options:
          - {en: "“Beginner’s luck”", it: "“La fortuna del principiante”", da: "“Begynderheld”"}
          - {en: "“I let you win”", it: "“Ti ho fatto vincere”", da: "“Jeg lod dig vinde”"}
          - {en: "“All thanks to my teaching”", it: "“Merito delle mie lezioni”", da: "“Du har også haft en god lærer”"}
          - {en: "“Again. Now.”", it: "“Rivincita. Subito.”", da: "“Igen. Nu.”"}
      - text:
          en: "From 1 to 10, how good a loser does {player} claim to be?"
          it: "Da 1 a 10, che voto si dà {player} nel saper perdere?"
          da: "Hvor god en taber er {player} efter egen mening, på en skala fra 1 til 10?"
  - icon: "🏠"
    questions:
      - text:
          en: "You share a house. Who does {player} think would start leaving bossy notes?"
          it: "Andate a vivere insieme. Secondo {player}, chi riempirebbe la casa di bigliettini con le regole?"
          da: "I flytter i kollektiv. Hvem begynder ifølge {player} at hænge sure sedler op?"
        options: players
      - text:
          en: "Who does {player} think would come home with a goat and no explanation?"
          it: "Secondo {player}, chi di voi tornerebbe a casa con una capra e nessuna spiegazione?"
          da: "Hvem af jer kunne ifølge {player} komme hjem med en ged og ingen forklaring?"
        options: players
      - text:
          en: "It’s late and the guests won’t leave. How does {player} get rid of them?"
          it: "È tardi e gli ospiti non se ne vanno. Come se ne libera {player}?"
          da: "Det er sent, og gæsterne vil ikke gå. Hvordan slipper {player} af med dem?"
        or_open: true
        options:
          - {en: "Enormous yawns", it: "Con sbadigli enormi", da: "Med enorme gab"}
          - {en: "Reappearing in pyjamas", it: "Ricompare in pigiama", da: "Ved at dukke op i nattøj"}
          - {en: "A plain “Go home”", it: "Con un bel “Andate a casa”", da: "Med et “Gå så hjem”"}
          - {en: "Never: they can stay for breakfast", it: "Non ci prova: restino a colazione", da: "Slet ikke. De må blive til morgenmad"}
  - icon: "🎈"
    questions:
      - text:
          en: "The balloon is sinking. Who does {player} think would give the most dramatic speech?"
          it: "La mongolfiera perde quota. Secondo {player}, chi di voi farebbe il discorso più drammatico?"
          da: "Luftballonen taber højde. Hvem af jer holder ifølge {player} den mest dramatiske afskedstale?"
        options: players
      - text:
          en: "The pilot has fainted. Which of you does {player} think should land the plane?"
          it: "Il pilota è svenuto. Secondo {player}, chi di voi dovrebbe far atterrare l’aereo?"
          da: "Piloten er besvimet. Hvem af jer bør ifølge {player} lande flyet?"
        options: players
      - text:
          en: "{player} is flying with a friend and is offered the only spare seat in first class. What happens?"
          it: "Offrono a {player} l’unico posto libero in prima classe. E l’amico con cui viaggia?"
          da: "{player} flyver med en ven og får tilbudt den eneste ledige plads på første klasse. Hvad sker der?"
        options:
          - {en: "The friend can have it", it: "Il posto va all’amico", da: "Vennen får pladsen"}
          - {en: "They stay together at the back", it: "Si resta insieme in economica", da: "De bliver sammen nede bagi"}
          - {en: "They swap halfway, promise", it: "Cambio a metà viaggio, promesso", da: "De bytter halvvejs, helt sikkert"}
          - {en: "“See you when we land!”", it: "“Ci vediamo all’arrivo!”", da: "“Vi ses, når vi lander!”"}
  - icon: "🔮"
    questions:
      - text:
          en: "According to {player}, which of you will still be up to mischief at a hundred?"
          it: "Secondo {player}, chi di voi combinerà ancora guai a cent’anni?"
          da: "Hvem af jer laver ifølge {player} stadig ballade som hundredårig?"
        options: players
      - text:
          en: "Which of you does {player} reckon will end up on the news for something ridiculous?"
          it: "Secondo {player}, chi di voi finirà al telegiornale per un motivo assurdo?"
          da: "Hvem af jer ender ifølge {player} i nyhederne for noget helt skørt?"
        options: players
      - text:
          en: "What does {player} think you will still be laughing about together in thirty years?"
          it: "Secondo {player}, per cosa riderete ancora insieme fra trent’anni?"
          da: "Hvad tror {player}, I stadig griner af sammen om tredive år?"
        or_open: true
        options:
          - {en: "One legendary mishap", it: "Per un disastro leggendario", da: "Ét legendarisk uheld"}
          - {en: "A word that came out wrong", it: "Per una parola storpiata", da: "Et ord, der kom forkert ud"}
          - {en: "A very intense hobby phase", it: "Per una fissazione passeggera", da: "En meget voldsom dille"}
          - {en: "An answer from this game", it: "Per una risposta di questa partita", da: "Et svar fra det her spil"}
  - icon: "🪟"
    questions:
      - text:
          en: "A friend breaks a window and {player} gets the blame. What does {player} do?"
          it: "Un amico rompe un vetro e la colpa ricade su {player}. Che fa {player}?"
          da: "En ven smadrer en rude, og {player} får skylden. Hvad gør {player}?"
        options:
          - {en: "Take the blame, nobly", it: "Si sacrifica, con nobiltà", da: "Tager skylden med oprejst pande"}
          - {en: "Point straight at the friend", it: "Indica subito l’amico", da: "Peger straks på vennen"}
          - {en: "Keep quiet, for a price", it: "Tace, ma a caro prezzo", da: "Tier, men det kommer til at koste"}
          - {en: "Blame a passing seagull", it: "Accusa un gabbiano di passaggio", da: "Skyder skylden på en måge"}
      - text:
          en: "Who does {player} think would confess before anyone had even asked?"
          it: "Secondo {player}, chi di voi confesserebbe senza nemmeno aspettare la domanda?"
          da: "Hvem af jer ville ifølge {player} tilstå, før nogen overhovedet havde spurgt?"
        options: players
      - text:
          en: "According to {player}, which of you is most likely to say “Relax, what could go wrong?”"
          it: "Secondo {player}, chi di voi direbbe “Ma sì, cosa vuoi che succeda?”"
          da: "Hvem af jer ville ifølge {player} typisk sige “Rolig nu, hvad kan gå galt?”"
        options: players
  - icon: "👂"
    questions:
      - text:
          en: "A friend is waiting for an answer, but {player} wasn’t listening. What now?"
          it: "Un amico aspetta una risposta, ma {player} non stava ascoltando. Come se la cava?"
          da: "En ven venter på svar, men {player} hørte ikke efter. Hvordan klarer {player} den?"
        options:
          - {en: "Say “Yes” and hope", it: "Dice “Sì” e spera", da: "Siger “Ja” og håber"}
          - {en: "Ask “What do you think?”", it: "Chiede “Tu che ne pensi?”", da: "Spørger “Hvad synes du selv?”"}
          - {en: "Own up", it: "Lo ammette", da: "Indrømmer det"}
      - text:
          en: "According to {player}, which of you would be best at breaking bad news gently?"
          it: "Secondo {player}, chi di voi saprebbe dare una brutta notizia con più tatto?"
          da: "Hvem af jer er ifølge {player} bedst til at overbringe en dårlig nyhed nænsomt?"
        options: players
      - text:
          en: "Which sentence from a friend makes {player} most nervous?"
          it: "Quale frase di un amico mette più in allarme {player}?"
          da: "Hvilken sætning fra en ven gør {player} mest nervøs?"
        options:
          - {en: "“Don’t be cross, but…”", it: "“Non ti arrabbiare, ma…”", da: "“Du må ikke blive sur, men…”"}
          - {en: "“I’ve had an idea!”", it: "“Mi è venuta un’idea!”", da: "“Jeg har fået en idé!”"}
          - {en: "“I’ve signed us up”", it: "“Ho già fatto l’iscrizione per due”", da: "“Jeg har meldt os til”"}
          - {en: "“Shut your eyes and taste this”", it: "“Chiudi gli occhi e assaggia”", da: "“Luk øjnene og smag”"}
  - icon: "🤝"
    questions:
      - text:
          en: "What would tempt {player} to go a whole year without seeing any friends?"
          it: "In cambio di cosa {player} starebbe un anno intero senza vedere gli amici?"
          da: "Hvad kunne friste {player} til at undvære sine venner i et helt år?"
        or_open: true
        options:
          - {en: "A trip round the world", it: "Il giro del mondo", da: "En jordomrejse"}
          - {en: "Starring in a film", it: "Una parte in un film", da: "En hovedrolle i en film"}
          - {en: "No chores ever again", it: "Mai più faccende di casa", da: "Aldrig flere pligter"}
          - {en: "Nothing on earth", it: "Niente al mondo", da: "Intet i verden"}
      - text:
          en: "Which of you does {player} reckon gets their own way most often?"
          it: "Secondo {player}, chi di voi l’ha vinta più spesso?"
          da: "Hvem af jer får ifølge {player} oftest sin vilje?"
        options: players
      - text:
          en: "After a silly quarrel, how many minutes can {player} keep up the silent treatment?"
          it: "Dopo un battibecco, per quanti minuti {player} riesce a tenere il muso?"
          da: "Hvor mange minutter kan {player} blive ved med at surmule efter et lille skænderi?"
  - icon: "🎨"
    questions:
      - text:
          en: "A friend asks for the honest truth about a terrible poem. What does {player} give?"
          it: "Un amico chiede un parere sincero su una poesia tremenda. Cosa ottiene da {player}?"
          da: "En ven beder om en ærlig mening om et rædsomt digt. Hvad kommer {player} med?"
        options:
          - {en: "The honest truth", it: "Un parere sincero", da: "En ærlig mening"}
          - {en: "Wild applause", it: "Un grande applauso", da: "Stående bifald"}
          - {en: "Praise for the handwriting", it: "I complimenti per la calligrafia", da: "Ros for håndskriften"}
          - {en: "A complete rewrite", it: "La poesia riscritta da capo", da: "En helt ny udgave"}
      - text:
          en: "Who does {player} think would do the most damage as a hairdresser?"
          it: "Secondo {player}, chi di voi farebbe più danni con le forbici da parrucchiere?"
          da: "Hvem af jer ville ifølge {player} gøre størst skade med en frisørsaks?"
        options: players
      - text:
          en: "A friend repeats the joke {player} just made, and this time everyone laughs. What does {player} do?"
          it: "Un amico ripete una battuta di {player}, e stavolta ridono tutti. Che fa {player}?"
          da: "En ven gentager en joke, som {player} lige har sagt, og nu griner alle. Hvad gør {player}?"
        options:
          - {en: "Cry “I just said that!”", it: "Grida “L’ho appena detta io!”", da: "Råber “Det sagde jeg jo lige!”"}
          - {en: "Laugh along, seething", it: "Ride, ma rosica", da: "Griner med og koger indeni"}
          - {en: "Take it as a compliment", it: "Lo prende come un omaggio", da: "Tager det som en kompliment"}
  - icon: "🤒"
    questions:
      - text:
          en: "According to {player}, which of you makes the biggest drama out of a tiny cold?"
          it: "Secondo {player}, chi di voi fa più scene per un raffreddore?"
          da: "Hvem af jer laver ifølge {player} det største drama ud af en lille forkølelse?"
        options: players
      - text:
          en: "A friend slips into a muddy puddle, unhurt. What does {player} do first?"
          it: "Un amico scivola nel fango senza farsi niente. Cosa fa {player} per prima cosa?"
          da: "En ven glider i en mudderpøl uden at slå sig. Hvad gør {player} først?"
        or_open: true
        options:
          - {en: "Help", it: "Lo aiuta", da: "Hjælper"}
          - {en: "Laugh too hard to help", it: "Ride troppo per aiutarlo", da: "Griner for meget til at hjælpe"}
          - {en: "Ask for a replay, to film it", it: "Chiede il bis per filmarlo", da: "Beder om en gentagelse til video"}
          - {en: "Jump in too", it: "Si butta nel fango per solidarietà", da: "Hopper med i"}
      - text:
          en: "What should you never say when {player} is in a bad mood?"
          it: "Che cosa non bisogna mai dire a {player} quando ha la luna storta?"
          da: "Hvad skal man aldrig sige, når {player} er i dårligt humør?"
        or_open: true
        options:
          - {en: "“Calm down”", it: "“Calmati”", da: "“Slap nu af”"}
          - {en: "“Are you just hungry?”", it: "“Non è che hai fame?”", da: "“Er du ikke bare sulten?”"}
          - {en: "“I told you so”", it: "“Te l’avevo detto”", da: "“Hvad sagde jeg?”"}
          - {en: "“Give us a smile!”", it: "“Dai, fammi un sorriso!”", da: "“Smil nu lidt!”"}
  - icon: "👑"
    questions:
      - text:
          en: "Which of you does {player} reckon would order a statue of themselves after one day on the throne?"
          it: "Secondo {player}, chi di voi ordinerebbe una propria statua dopo un giorno sul trono?"
          da: "Hvem af jer ville ifølge {player} bestille en statue af sig selv efter én dag på tronen?"
        options: players
      - text:
          en: "{player} has a friend as a butler for a day. What’s the first order?"
          it: "Per un giorno {player} ha un amico come maggiordomo. Qual è il primo ordine?"
          da: "{player} har en ven som butler for en dag. Hvad er den første ordre?"
        or_open: true
        options:
          - {en: "Breakfast in bed", it: "Portami la colazione a letto", da: "Morgenmad på sengen"}
          - {en: "Tidy everything", it: "Metti tutto in ordine", da: "Ryd op overalt"}
          - {en: "A fanfare at every entrance", it: "Annunciami con una fanfara", da: "Fanfare ved hver entré"}
          - {en: "Agree with everything", it: "Dammi sempre ragione", da: "Giv mig ret i alt"}
      - text:
          en: "On the throne, {player} may ban one word that friends say far too often. Which?"
          it: "Dal trono, {player} può vietare una parola che gli amici ripetono troppo. Quale?"
          da: "{player} sidder på tronen og må forbyde ét ord, som vennerne siger alt for tit. Hvilket?"
  - icon: "🔐"
    questions:
      - text:
          en: "In an escape room, who does {player} think would try brute force first?"
          it: "In una escape room, secondo {player} chi di voi passerebbe subito alle maniere forti?"
          da: "Hvem af jer ville ifølge {player} hurtigst ty til rå magt i et escape room?"
        options: players
      - text:
          en: "Who does {player} think could not last ten minutes without touching a parcel marked PRIVATE?"
          it: "Secondo {player}, chi di voi non resisterebbe davanti a un pacco con scritto PRIVATO?"
          da: "Hvem af jer har ifølge {player} sværest ved at holde fingrene fra en pakke mærket PRIVAT?"
        options: players
      - text:
          en: "{player} is handcuffed to a friend for a day. What causes the first row?"
          it: "Un paio di manette lega {player} a un amico per un giorno. Su cosa scoppia la prima lite?"
          da: "{player} er lænket til en ven i et døgn. Hvad handler det første skænderi om?"
        or_open: true
        options:
          - {en: "Walking speed", it: "Sulla velocità del passo", da: "Hvor hurtigt man går"}
          - {en: "What to watch", it: "Su cosa guardare", da: "Hvad der skal ses"}
          - {en: "Where to eat", it: "Su dove mangiare", da: "Hvor der skal spises"}
          - {en: "Who lost the key", it: "Su chi ha perso la chiave", da: "Hvem der smed nøglen væk"}
  - icon: "⚠️"
    questions:
      - text:
          en: "If {player} came with a warning label, what would it warn about?"
          it: "Se {player} avesse un’etichetta di avvertenze, da che cosa metterebbe in guardia?"
          da: "Hvis der sad et advarselsskilt på {player}, hvad ville det så advare mod?"
      - text:
          en: "At what time of day is it least wise to ask {player} for a favour?"
          it: "A che ora del giorno è meglio non chiedere favori a {player}?"
          da: "Hvad tid på dagen er det dummest at bede {player} om en tjeneste?"
      - text:
          en: "Which of you does {player} reckon would need the thickest instruction manual?"
          it: "Secondo {player}, per chi di voi servirebbe il manuale di istruzioni più lungo?"
          da: "Hvem af jer burde ifølge {player} leveres med den tykkeste brugsanvisning?"
        options: players
  - icon: "💸"
    questions:
      - text:
          en: "What does {player} keep “just borrowing” from other people?"
          it: "Che cosa chiede sempre in prestito {player}, “solo un attimo”?"
          da: "Hvad skal {player} altid “lige låne” af andre?"
      - text:
          en: "What is the most useless thing {player} has ever paid good money for?"
          it: "Qual è la cosa più inutile per cui {player} ha speso dei bei soldi?"
          da: "Hvad er det mest ubrugelige, {player} har givet gode penge for?"
      - text:
          en: "A friend has owed {player} the price of an ice cream since last summer. What does {player} do?"
          it: "Un amico deve a {player} i soldi di un gelato dall’estate scorsa. Che fa {player}?"
          da: "En ven har skyldt {player} penge for en is siden sidste sommer. Hvad gør {player}?"
        options:
          - {en: "Nothing: it’s long forgotten", it: "Niente: non se lo ricorda più", da: "Intet: Det er for længst glemt"}
          - {en: "Mention ice cream a lot", it: "Parla molto spesso di gelati", da: "Taler påfaldende tit om is"}
          - {en: "Send a bill, with interest", it: "Manda il conto, con gli interessi", da: "Sender en regning med renter"}
  - icon: "🏆"
    questions:
      - text:
          en: "What does {player} claim to be good at, on very little evidence?"
          it: "Che cosa sostiene di saper fare bene {player}, senza uno straccio di prova?"
          da: "Hvad hævder {player} at være god til, selv om beviserne mangler?"
      - text:
          en: "Which old triumph does {player} bring up a little too often?"
          it: "Quale vecchia impresa tira fuori {player} un po’ troppo spesso?"
          da: "Hvilken gammel bedrift nævner {player} lige lovlig tit?"
      - text:
          en: "Who does {player} think would win a medal for taking part, and wear it all week?"
          it: "Secondo {player}, chi di voi sfoggerebbe per giorni una medaglia di partecipazione?"
          da: "Hvem af jer ville ifølge {player} gå med en deltagermedalje hele ugen?"
        options: players
  - icon: "🔍"
    questions:
      - text:
          en: "{player} has been arrested for something silly. What is everybody’s first guess?"
          it: "Hanno arrestato {player} per una sciocchezza. A quale pensano subito tutti?"
          da: "{player} er blevet anholdt for noget fjollet. Hvad gætter alle straks på?"
      - text:
          en: "A detective can tell at once that {player} has been in the room. What was left lying about?"
          it: "Un detective capisce al volo che nella stanza c’era {player}. Che cosa ha lasciato in giro?"
          da: "En detektiv kan straks se, at {player} har været i stuen. Hvad ligger der og flyder?"
      - text:
          en: "Who does {player} think would betray the gang for a biscuit?"
          it: "Secondo {player}, chi di voi tradirebbe la banda in cambio di un biscotto?"
          da: "Hvem af jer ville ifølge {player} stikke resten af banden for en småkage?"
        options: players
  - icon: "🎣"
    questions:
      - text:
          en: "You are building a trap to catch {player}. What do you use as bait?"
          it: "State costruendo una trappola per catturare {player}. Che cosa usate come esca?"
          da: "Der skal bygges en fælde til {player}. Hvad virker bedst som lokkemad?"
      - text:
          en: "{player} has wandered off in a department store. In which department do you look first?"
          it: "Avete perso {player} in un grande magazzino. In quale reparto cercate subito?"
          da: "{player} er blevet væk i et stormagasin. Hvilken afdeling skal man lede i først?"
      - text:
          en: "Hide-and-seek. {player} is seeking, and a friend has hidden far too well. What does {player} do?"
          it: "A nascondino tocca a {player} cercare, e un amico si è nascosto troppo bene. Che fa {player}?"
          da: "I leger gemmeleg, og en ven har gemt sig alt for godt. Hvad gør {player}, som skal lede?"
        options:
          - {en: "Search until dark", it: "Cerca finché fa buio", da: "Leder, til det bliver mørkt"}
          - {en: "Ring the friend’s phone", it: "Gli fa squillare il telefono", da: "Ringer til vennens telefon"}
          - {en: "Shout “Cake!”", it: "Grida “C’è la torta!”", da: "Råber “Der er kage!”"}
          - {en: "Enjoy the peace and quiet", it: "Si gode la pace", da: "Nyder freden"}
  - icon: "📣"
    questions:
      - text:
          en: "What does {player} moan about so often that friends could sing along?"
          it: "Di che cosa si lamenta {player} così spesso che gli amici sanno il ritornello?"
          da: "Hvad brokker {player} sig så tit over, at vennerne kan synge med?"
      - text:
          en: "What does {player} keep telling everybody they simply must try?"
          it: "Che cosa cerca sempre di far provare a tutti {player}?"
          da: "Hvad siger {player} hele tiden, at alle andre bare må prøve?"
      - text:
          en: "A friend ignores advice from {player}, and it goes just as badly as predicted. What does {player} do?"
          it: "Un amico ignora un consiglio di {player} e finisce male, come previsto. Che fa {player}?"
          da: "En ven blæser på et råd fra {player}, og det går præcis så galt som forudsagt. Hvad gør {player}?"
        options:
          - {en: "Comfort, and never mention it", it: "Lo consola senza rinfacciare nulla", da: "Trøster og nævner det aldrig"}
          - {en: "Say “I told you so”", it: "Dice “Te l’avevo detto”", da: "Siger “Hvad sagde jeg?”"}
          - {en: "Say it with the eyebrows", it: "Lo dice con le sopracciglia", da: "Siger det med øjenbrynene"}
  - icon: "🚪"
    questions:
      - text:
          en: "{player} has a nosy guest. What must the guest on no account open?"
          it: "Un ospite curiosa in casa di {player}. Che cosa non deve assolutamente aprire?"
          da: "En gæst snuser rundt hjemme hos {player}. Hvad må gæsten for alt i verden ikke åbne?"
      - text:
          en: "What does {player} own that friends would love to throw out on the sly?"
          it: "Quale oggetto di {player} gli amici butterebbero volentieri di nascosto?"
          da: "Hvad ejer {player}, som vennerne helst ville smide ud i smug?"
      - text:
          en: "A friend says “Make yourself at home.” How far does {player} take it?"
          it: "Un amico dice “Fa’ come se fossi a casa tua”. Fin dove si spinge {player}?"
          da: "En ven siger: “Lad, som om du er hjemme.” Hvor langt går {player}?"
        options:
          - {en: "Perch on the edge of a chair", it: "Si siede in punta di sedia", da: "Sætter sig yderst på en stol"}
          - {en: "Feet up on the sofa", it: "Mette i piedi sul divano", da: "Smækker benene op i sofaen"}
          - {en: "Head in the fridge", it: "Infila la testa nel frigo", da: "Stikker hovedet i køleskabet"}
          - {en: "Run a bath", it: "Si prepara un bagno caldo", da: "Fylder badekarret"}
  - icon: "🎧"
    questions:
      - text:
          en: "Which singer or band does {player} like far more than {player} lets on?"
          it: "Quale cantante o gruppo piace a {player} molto più di quanto ammetta?"
          da: "Hvilken sanger eller gruppe er {player} gladere for, end {player} vil stå ved?"
      - text:
          en: "Which dreadful TV show does {player} watch “only for a laugh”?"
          it: "Quale programma trash guarda {player}, ma “solo per ridere”?"
          da: "Hvilket elendigt tv-program ser {player} “kun for sjov”?"
      - text:
          en: "According to {player}, which of you should never be left in charge of the music?"
          it: "Secondo {player}, a chi di voi non va mai affidata la musica di una festa?"
          da: "Hvem af jer må ifølge {player} aldrig få lov at styre musikken?"
        options: players
  - icon: "🚗"
    questions:
      - text:
          en: "From 1 to 10, how much of a back-seat driver is {player}?"
          it: "Da 1 a 10, quanto {player} dà consigli non richiesti a chi guida?"
          da: "Fra 1 til 10: Hvor meget blander {player} sig i andres kørsel?"
      - text:
          en: "Ten minutes into a long drive, {player} already needs something. What?"
          it: "Il viaggio è iniziato da dieci minuti e {player} ha già bisogno di qualcosa. Di che cosa?"
          da: "Ti minutter inde i en lang køretur har {player} allerede brug for noget. Hvad?"
      - text:
          en: "The car needs a push. Who does {player} think would be quickest to offer to steer?"
          it: "L’auto è in panne e va spinta. Secondo {player}, chi di voi si offrirebbe di stare al volante?"
          da: "Bilen skal skubbes i gang. Hvem af jer ville ifølge {player} straks tilbyde at styre?"
        options: players
  - icon: "🤥"
    questions:
      - text:
          en: "What gives {player} away in the middle of a fib?"
          it: "Che cosa tradisce {player} quando racconta una bugia?"
          da: "Hvad afslører {player} midt i en løgnehistorie?"
      - text:
          en: "Which little white lie does {player} tell most often?"
          it: "Quale piccola bugia dice più spesso {player}?"
          da: "Hvilken lille hvid løgn bruger {player} oftest?"
      - text:
          en: "A friend asks “Did you eat my chocolate?” {player} did. What’s the reply?"
          it: "Un amico chiede: “Hai mangiato tu il mio cioccolato?” È così. Che risponde {player}?"
          da: "En ven spørger: “Har du spist min chokolade?” Det har {player}. Hvad er svaret?"
        options:
          - {en: "“Yes, and it was lovely”", it: "“Sì, ed era buonissimo”", da: "“Ja, og den var dejlig”"}
          - {en: "“What chocolate?”", it: "“Quale cioccolato?”", da: "“Hvilken chokolade?”"}
          - {en: "“I did it for your own good”", it: "“L’ho fatto per il tuo bene”", da: "“Det var for din egen skyld”"}
          - {en: "“I’ll buy you two”", it: "“Te ne ricompro il doppio”", da: "“Du får to nye”"}
  - icon: "📝"
    questions:
      - text:
          en: "What has {player} been about to start “on Monday” for ages?"
          it: "Che cosa deve cominciare {player} “da lunedì”, ormai da una vita?"
          da: "Hvad har {player} i evigheder skullet i gang med “på mandag”?"
      - text:
          en: "What do other people always have to remind {player} to do?"
          it: "Che cosa bisogna sempre ricordare a {player} di fare?"
          da: "Hvad skal andre altid minde {player} om?"
      - text:
          en: "Who does {player} think would buy all the gear for a new hobby, and use it once?"
          it: "Secondo {player}, chi di voi comprerebbe tutto per un nuovo hobby, per usarlo una volta?"
          da: "Hvem af jer ville ifølge {player} købe alt grejet til en ny hobby og bruge det én gang?"
        options: players
  - icon: "🍼"
    questions:
      - text:
          en: "What is {player} really too old for, but not about to give up?"
          it: "A che cosa {player} non rinuncia, anche se non avrebbe più l’età?"
          da: "Hvad er {player} egentlig for gammel til, men nægter at opgive?"
      - text:
          en: "Which habit makes {player} seem about ninety years old?"
          it: "Quale abitudine di {player} è già da novantenne?"
          da: "Hvilken vane får {player} til at virke som en på halvfems?"
      - text:
          en: "Somebody asks to speak to a responsible adult. Which of you does {player} think should go?"
          it: "Qualcuno vuole parlare con un adulto responsabile. Secondo {player}, a chi di voi tocca?"
          da: "Nogen vil tale med en ansvarlig voksen. Hvem af jer bør ifølge {player} melde sig?"
        options: players
  - icon: "💼"
    questions:
      - text:
          en: "From which job would {player} be sacked before lunch on the first day?"
          it: "In quale mestiere {player} si farebbe licenziare già la prima mattina?"
          da: "Hvilket job ville {player} blive fyret fra inden frokost den første dag?"
      - text:
          en: "A friend on a quiz show rings {player} for help. Which subject would be a disaster?"
          it: "Un amico a un quiz in TV chiede a {player} l’aiuto da casa. Quale materia sarebbe un disastro?"
          da: "En ven i en tv-quiz ringer til {player} efter hjælp. Hvilket emne ville være en katastrofe?"
      - text:
          en: "{player} gets a new boss: a good friend. What does {player} do first?"
          it: "Un caro amico diventa il capo di {player}. Qual è la prima mossa di {player}?"
          da: "En god ven bliver chef for {player}. Hvad gør {player} som det første?"
        options:
          - {en: "Ask for a pay rise", it: "Chiedere un aumento", da: "Beder om lønforhøjelse"}
          - {en: "Start turning up at ten", it: "Presentarsi alle dieci", da: "Begynder at møde klokken ti"}
          - {en: "Work twice as hard", it: "Lavorare il doppio", da: "Arbejder dobbelt så hårdt"}
          - {en: "Share some old photos", it: "Far girare certe vecchie foto", da: "Viser gamle billeder rundt"}
  - icon: "😈"
    questions:
      - text:
          en: "What is the quickest way to wind {player} up?"
          it: "Qual è il modo più rapido per far saltare i nervi a {player}?"
          da: "Hvordan får man hurtigst {player} op i det røde felt?"
      - text:
          en: "Which noise does {player} make that drives other people up the wall?"
          it: "Quale rumore fa {player} che fa impazzire gli altri?"
          da: "Hvilken lyd laver {player}, som driver andre til vanvid?"
      - text:
          en: "{player} finds out that a friend hates a certain song. What does {player} do with this knowledge?"
          it: "{player} scopre che un amico detesta una certa canzone. Come usa l’informazione?"
          da: "{player} opdager, at en ven hader en bestemt sang. Hvad bruger {player} den viden til?"
        options:
          - {en: "Skip it, always", it: "La salta sempre, per riguardo", da: "Springer den altid over"}
          - {en: "Hum it, very softly", it: "La canticchia a bassa voce", da: "Nynner den ganske sagte"}
          - {en: "Make it the friend’s ringtone", it: "Gliela mette come suoneria", da: "Gør den til vennens ringetone"}
  - icon: "🏺"
    questions:
      - text:
          en: "What is the most expensive thing that {player} has managed to break or lose?"
          it: "Qual è la cosa più costosa che {player} ha rotto o perso?"
          da: "Hvad er det dyreste, det er lykkedes {player} at ødelægge eller smide væk?"
      - text:
          en: "You have a new white sofa, and {player} is visiting. What gets spilt on it?"
          it: "Divano bianco nuovo, e arriva {player} in visita. Che cosa ci rovescia sopra?"
          da: "Sofaen er ny og hvid, og {player} kommer på besøg. Hvad bliver der spildt i den?"
      - text:
          en: "According to {player}, which of you should not be allowed to carry the wedding cake?"
          it: "Secondo {player}, a chi di voi è meglio non far portare la torta nuziale?"
          da: "Hvem af jer bør ifølge {player} ikke få lov at bære bryllupskagen?"
        options: players
  - icon: "🦩"
    questions:
      - text:
          en: "Which animal does {player} most resemble on the dance floor?"
          it: "A quale animale somiglia {player} quando balla?"
          da: "Hvilket dyr minder {player} mest om på et dansegulv?"
      - text:
          en: "A wildlife film catches {player} doing something almost never seen before. What?"
          it: "Un documentario coglie {player} in un comportamento rarissimo. Che cosa sta facendo?"
          da: "Et naturprogram fanger {player} i at gøre noget uhyre sjældent. Hvad?"
      - text:
          en: "Who does {player} think would try to stroke something that clearly bites?"
          it: "Secondo {player}, chi di voi proverebbe ad accarezzare una bestia che chiaramente morde?"
          da: "Hvem af jer ville ifølge {player} prøve at klappe noget, der tydeligvis bider?"
        options: players
  - icon: "💌"
    questions:
      - text:
          en: "How many of the other players’ birthdays does {player} know by heart?"
          it: "Quanti compleanni degli altri giocatori sa a memoria {player}?"
          da: "Hvor mange af de andre spilleres fødselsdage kan {player} udenad?"
      - text:
          en: "Whose call would {player} take, even in the middle of your best story?"
          it: "A chi risponderebbe al telefono {player}, anche sul più bello di un vostro racconto?"
          da: "Hvem ville {player} tage telefonen for, selv midt i en vens bedste historie?"
      - text:
          en: "A good friend can’t stop talking about a wonderful new friend. How does {player} take it?"
          it: "Un caro amico non fa che parlare di una nuova, fantastica amicizia. Come la prende {player}?"
          da: "En god ven taler hele tiden om sin fantastiske nye ven. Hvordan tager {player} det?"
        options:
          - {en: "The more the merrier", it: "Più siamo, meglio è", da: "Jo flere, jo bedre"}
          - {en: "Keep “forgetting” the name", it: "Ne “dimentica” sempre il nome", da: "“Glemmer” navnet hver gang"}
          - {en: "Run a full background check", it: "Avvia un’indagine approfondita", da: "Laver et grundigt baggrundstjek"}
          - {en: "Find an even better one", it: "Ne trova una ancora migliore", da: "Finder en, der er endnu bedre"}
  - icon: "📼"
    questions:
      - text:
          en: "At what age did {player} have the haircut that must never be mentioned?"
          it: "A che età {player} aveva quel taglio di capelli di cui è vietato parlare?"
          da: "Hvor gammel var {player} med den frisure, vi ikke taler om?"
      - text:
          en: "Which craze does {player} now regret falling for?"
          it: "Quale moda ha seguito anima e corpo {player}, e ora preferirebbe dimenticare?"
          da: "Hvilken dille hoppede {player} med på og vil nu helst glemme?"
      - text:
          en: "Which of you does {player} reckon would write the most scandalous memoirs?"
          it: "Secondo {player}, chi di voi scriverebbe le memorie più scottanti?"
          da: "Hvem af jer ville ifølge {player} skrive de mest afslørende erindringer?"
        options: players
