# Dilemma: what would the active player do? Three questions a card, on the theme of its icon.
# A question has two or three options, or none when it is open.
# "or_open: true" marks one that two friends who write their answers are asked without its options.
# Keep a question with options on every card, for bots and for games without open questions.
format: 1
cards:
  - icon: "🏝️"
    questions:
      - text:
          en: "Day one on a desert island. What does {player} get on with?"
          it: "Primo giorno su un’isola deserta. Da cosa comincia {player}?"
          da: "Første dag på en øde ø. Hvad går {player} i gang med?"
        or_open: true
        options:
          - {en: "Building a hut", it: "Costruire una capanna", da: "At bygge en hytte"}
          - {en: "Writing HELP in the sand", it: "Scrivere AIUTO sulla sabbia", da: "At skrive HJÆLP i sandet"}
          - {en: "Exploring every corner", it: "Esplorare ogni angolo", da: "At gå på opdagelse"}
      - text:
          en: "One crate washes up on the island. What does {player} hope is inside?"
          it: "Il mare porta sull’isola una cassa. Cosa spera di trovarci {player}?"
          da: "En kasse skyller op på øen. Hvad håber {player}, at den er fuld af?"
        or_open: true
        options:
          - {en: "Chocolate bars", it: "Tavolette di cioccolato", da: "Chokolade"}
          - {en: "Comics", it: "Fumetti", da: "Tegneserier"}
          - {en: "Toilet rolls", it: "Carta igienica", da: "Toiletpapir"}
      - text:
          en: "The rescue boat is here, but the tame island monkey can’t come. What does {player} do?"
          it: "Arrivano i soccorsi, ma la scimmietta dell’isola non può salire a bordo. Che fa {player}?"
          da: "Redningsbåden er her, men øens tamme abe må ikke komme med. Hvad gør {player}?"
        options:
          - {en: "Smuggle it aboard", it: "La imbarca di nascosto", da: "Smugler den om bord"}
          - {en: "Say a tearful goodbye", it: "La saluta tra le lacrime", da: "Tager grådkvalt afsked"}
          - {en: "Wait for the next boat", it: "Aspetta la prossima nave", da: "Venter på næste båd"}
  - icon: "⏳"
    questions:
      - text:
          en: "The time machine has fuel for one return trip. Where does {player} go?"
          it: "La macchina del tempo può fare un solo viaggio, andata e ritorno. Dove va {player}?"
          da: "Tidsmaskinen kan klare én tur frem og tilbage. Hvor tager {player} hen?"
        or_open: true
        options:
          - {en: "To see the dinosaurs", it: "A vedere i dinosauri", da: "Tilbage til dinosaurerne"}
          - {en: "To the year 3000", it: "Nell’anno 3000", da: "Frem til år 3000"}
          - {en: "To meet the grandparents as children", it: "A conoscere i nonni da piccoli", da: "Tilbage til mormors barndom"}
      - text:
          en: "{player} is stuck in the Middle Ages and needs a job. Which one?"
          it: "{player} si ritrova nel Medioevo e deve trovarsi un mestiere. Quale?"
          da: "{player} er strandet i middelalderen og mangler et job. Hvad bliver det?"
        or_open: true
        options:
          - {en: "Making the king laugh", it: "Far ridere il re", da: "At få kongen til at grine"}
          - {en: "“Predicting” the future", it: "“Prevedere” il futuro", da: "At “spå” om fremtiden"}
          - {en: "Inventing pizza", it: "Inventare la pizza", da: "At opfinde pizzaen"}
      - text:
          en: "The same day keeps repeating and only {player} knows. How does {player} spend day ten?"
          it: "Lo stesso giorno si ripete all’infinito e lo sa solo {player}. Che fa la decima volta?"
          da: "Den samme dag gentager sig, og kun {player} ved det. Hvad går dag nummer ti med?"
        options:
          - {en: "Breaking every rule", it: "Infrange tutte le regole", da: "At bryde alle regler"}
          - {en: "Getting the day just right", it: "Costruisce la giornata perfetta", da: "At gøre dagen helt perfekt"}
          - {en: "Searching for a way out", it: "Cerca una via d’uscita", da: "At lede efter en udvej"}
  - icon: "🪔"
    questions:
      - text:
          en: "A genie on work experience can only grant tiny wishes. Which does {player} choose?"
          it: "Un genio alle prime armi esaudisce solo desideri minuscoli. Quale sceglie {player}?"
          da: "Lampens ånd er i praktik og kan kun klare små ønsker. Hvad vælger {player}?"
        options:
          - {en: "Never to queue again", it: "Non fare mai più la fila", da: "Aldrig at stå i kø igen"}
          - {en: "A battery that never runs out", it: "Batteria sempre carica", da: "Aldrig at løbe tør for strøm"}
          - {en: "Never to lose anything again", it: "Non perdere più niente", da: "Aldrig at miste noget igen"}
      - text:
          en: "{player} may have any wish, but the most annoying person in town gets double. What does {player} do?"
          it: "{player} può avere ciò che vuole, ma la persona più antipatica della città avrà il doppio. Ci sta?"
          da: "{player} må ønske frit, men byens mest irriterende person får det dobbelte. Hvad gør {player}?"
        options:
          - {en: "Wish big anyway", it: "Sì, e chiede in grande", da: "Ønsker stort alligevel"}
          - {en: "Wish for something sneaky", it: "Sì, ma con un desiderio dispettoso", da: "Finder på et drilleønske"}
          - {en: "Turn it down", it: "No, piuttosto niente", da: "Siger nej tak"}
      - text:
          en: "A genie turns {player} into an animal for one day. Which animal does {player} ask to be?"
          it: "Grazie a un genio, {player} può trasformarsi in un animale per un giorno. Quale sceglie?"
          da: "En ånd forvandler {player} til et dyr for en dag. Hvilket dyr beder {player} om at blive?"
  - icon: "👽"
    questions:
      - text:
          en: "A flying saucer lands and the door slides open. What does {player} do?"
          it: "Atterra un disco volante e si apre il portello. Che fa {player}?"
          da: "En flyvende tallerken lander, og lugen går op. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Walk straight in", it: "Sale a bordo", da: "Går direkte ind"}
          - {en: "Film it from behind a bush", it: "Filma da dietro un cespuglio", da: "Filmer fra en busk"}
          - {en: "Run and never look back", it: "Scappa senza voltarsi", da: "Løber uden at se sig tilbage"}
      - text:
          en: "Aliens want one good reason to spare the Earth. What does {player} show them?"
          it: "Gli alieni vogliono un buon motivo per risparmiare la Terra. Cosa tira fuori {player}?"
          da: "Rumvæsnerne vil have én god grund til at skåne Jorden. Hvad kommer {player} med?"
        or_open: true
        options:
          - {en: "A puppy", it: "Un cucciolo", da: "En hundehvalp"}
          - {en: "A really good song", it: "Una canzone bellissima", da: "En virkelig god sang"}
          - {en: "A cake, still warm", it: "Una teglia di lasagne", da: "En lun kanelsnegl"}
      - text:
          en: "{player} discovers that the nice neighbour is an alien. What next?"
          it: "{player} scopre che il simpatico vicino di casa è un alieno. E adesso?"
          da: "{player} opdager, at den flinke nabo er et rumvæsen. Hvad gør {player}?"
        options:
          - {en: "Pretend not to know", it: "Fa finta di niente", da: "Lader som ingenting"}
          - {en: "Go round with 100 questions", it: "Citofona con cento domande", da: "Ringer på med 100 spørgsmål"}
          - {en: "Tell absolutely everyone", it: "Lo racconta a tutti", da: "Fortæller det til alle"}
  - icon: "👻"
    questions:
      - text:
          en: "Three in the morning, and something thumps in the kitchen. What does {player} do?"
          it: "Tre di notte: un tonfo in cucina. Che fa {player}?"
          da: "Klokken er tre om natten, og det bumper ude i køkkenet. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Investigate, armed with a slipper", it: "Va a vedere, ciabatta in pugno", da: "Lister derud med en sko som våben"}
          - {en: "Wake somebody else", it: "Sveglia qualcun altro", da: "Vækker en anden"}
          - {en: "Trust the duvet", it: "Si affida al piumone", da: "Sætter sin lid til dynen"}
      - text:
          en: "{player} can have a castle for free, but it comes with a ghost who sings all night. Well?"
          it: "{player} può avere un castello gratis, compreso un fantasma che canta tutta la notte. Che fa?"
          da: "{player} kan få et slot gratis, men der følger et spøgelse med, som synger hele natten. Hvad gør {player}?"
        options:
          - {en: "Move in, with earplugs", it: "Ci va a vivere, con i tappi", da: "Flytter ind med ørepropper"}
          - {en: "Sell tickets to tourists", it: "Vende i biglietti ai turisti", da: "Sælger billetter til turister"}
          - {en: "Stay well away", it: "Se ne sta alla larga", da: "Holder sig langt væk"}
      - text:
          en: "{player} gets to be a ghost for one night. What kind of haunting is it?"
          it: "Per una notte {player} è un fantasma. Come ne approfitta?"
          da: "{player} får lov at være spøgelse en enkelt nat. Hvordan bliver der spøgt?"
        options:
          - {en: "Full chains and howling", it: "Catene, ululati e tutto il resto", da: "Med kæder, hyl og det hele"}
          - {en: "Moving everything a tiny bit", it: "Sposta tutto di pochi centimetri", da: "Alting bliver flyttet en smule"}
          - {en: "Just listening in", it: "Si limita a origliare", da: "Der bliver bare smuglyttet"}
  - icon: "🍽️"
    questions:
      - text:
          en: "A proud host serves something awful and asks how it tastes. What does {player} say?"
          it: "A cena da amici il piatto forte è immangiabile. “Allora, com’è?” Cosa risponde {player}?"
          da: "Værten serverer stolt noget rædsomt og spørger, hvordan det smager. Hvad siger {player}?"
        or_open: true
        options:
          - {en: "“Delicious!”", it: "“Buonissimo!”", da: "“Det smager dejligt!”"}
          - {en: "“Very… interesting”", it: "“Molto… particolare”", da: "“Det er… spændende”"}
          - {en: "“Not really my thing”", it: "“Non fa per me”", da: "“Det er ikke lige mig”"}
      - text:
          en: "The waiter brings the wrong dish, and it looks rather good. What does {player} do?"
          it: "Il cameriere porta il piatto sbagliato, che però ha un bell’aspetto. Che fa {player}?"
          da: "Tjeneren kommer med den forkerte ret, og den ser ret god ud. Hvad gør {player}?"
        options:
          - {en: "Tuck in quickly", it: "Lo attacca subito", da: "Skynder sig at spise"}
          - {en: "Speak up at once", it: "Lo fa notare", da: "Siger det med det samme"}
          - {en: "Get someone else to speak up", it: "Lo fa dire a qualcun altro", da: "Får en anden til at sige det"}
      - text:
          en: "{player} must eat the same dinner every night for a year. What will it be?"
          it: "Per un anno {player} deve cenare ogni sera con lo stesso piatto. Quale sceglie?"
          da: "{player} skal have det samme til aftensmad hver dag i et år. Hvad bliver det?"
  - icon: "🎁"
    questions:
      - text:
          en: "{player} stumbles on a hidden birthday present, a week early. What does {player} do?"
          it: "{player} trova per caso il suo regalo di compleanno, con una settimana di anticipo. Che fa?"
          da: "{player} falder over sin egen fødselsdagsgave en uge for tidligt. Hvad gør {player}?"
        options:
          - {en: "Peek, then act surprised", it: "Sbircia, poi fingerà stupore", da: "Kigger og spiller overrasket"}
          - {en: "Just give it a shake", it: "Lo scuote soltanto", da: "Nøjes med at ryste den"}
          - {en: "Leave it well alone", it: "Non lo tocca nemmeno", da: "Lader den ligge"}
      - text:
          en: "A dear friend paints a huge, dreadful portrait of {player}. Where does it end up?"
          it: "Una persona cara dipinge un enorme, orrendo ritratto di {player}. Dove va a finire?"
          da: "En god ven har malet et kæmpestort, rædsomt portræt af {player}. Hvor ender det?"
        or_open: true
        options:
          - {en: "In pride of place", it: "Al posto d’onore", da: "På hæderspladsen"}
          - {en: "On the wall, during visits only", it: "Appeso, ma solo durante le visite", da: "På væggen, når vennen er på besøg"}
          - {en: "In a tragic “accident”", it: "Vittima di un tragico “incidente”", da: "I et tragisk “uheld”"}
      - text:
          en: "The party starts in ten minutes and {player} has forgotten the present. What’s the plan?"
          it: "La festa inizia tra dieci minuti e {player} ha dimenticato il regalo. Come se la cava?"
          da: "Festen starter om ti minutter, og {player} har glemt gaven. Hvad er planen?"
        or_open: true
        options:
          - {en: "Wrap up something from home", it: "Incarta qualcosa che ha in casa", da: "Pakke noget ind hjemmefra"}
          - {en: "Say it’s still in the post", it: "Dà la colpa al corriere", da: "Sige, at den er på vej med posten"}
          - {en: "Draw a gift voucher", it: "Disegna un buono regalo", da: "Tegne et gavekort"}
  - icon: "🚆"
    questions:
      - text:
          en: "A stranger is asleep in the train seat {player} booked. What does {player} do?"
          it: "In treno, qualcuno dorme nel posto che {player} ha prenotato. Che fa {player}?"
          da: "En fremmed sover på den plads, {player} har bestilt i toget. Hvad gør {player}?"
        options:
          - {en: "Wake the sleeper", it: "Lo sveglia", da: "Vækker personen"}
          - {en: "Cough, louder and louder", it: "Tossisce sempre più forte", da: "Hoster højere og højere"}
          - {en: "Find somewhere else", it: "Si cerca un altro posto", da: "Finder en anden plads"}
      - text:
          en: "Someone on the bus is telling a gripping story, but {player} has to get off. What does {player} do?"
          it: "Sull’autobus qualcuno racconta una storia avvincente, ma {player} deve scendere. Che fa?"
          da: "Nogen i bussen fortæller en vildt spændende historie, men {player} skal af nu. Hvad gør {player}?"
        options:
          - {en: "Stay on for one more stop", it: "Resta su per un’altra fermata", da: "Kører et stop for langt"}
          - {en: "Get off and wonder for ever", it: "Scende e si tiene il dubbio", da: "Står af og går glip af slutningen"}
      - text:
          en: "{player} waves back at someone who was waving at somebody else. How does {player} cover it up?"
          it: "{player} ricambia un saluto che era per qualcun altro. Come rimedia?"
          da: "{player} vinker tilbage til en, der vinkede til en anden. Hvordan redder {player} den?"
        options:
          - {en: "Turn it into a stretch", it: "Finge di stiracchiarsi", da: "Ved at strække sig"}
          - {en: "Wave at an imaginary friend", it: "Saluta un amico immaginario", da: "Ved at vinke til en usynlig ven"}
          - {en: "Laugh out loud", it: "Ci ride su", da: "Ved at grine højt"}
  - icon: "🎭"
    questions:
      - text:
          en: "{player} forgets every line on opening night. What does {player} do?"
          it: "La sera della prima, {player} dimentica tutte le battute. Che fa?"
          da: "{player} glemmer alle sine replikker til premieren. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Make up a whole new play", it: "Inventa un’altra commedia", da: "Digter et helt nyt stykke"}
          - {en: "Get the giggles", it: "Si fa prendere dalla ridarella", da: "Får et grineflip"}
          - {en: "Pretend to faint", it: "Finge di svenire", da: "Spiller besvimet"}
      - text:
          en: "A magician needs a volunteer to saw in half. What does {player} do?"
          it: "Il mago cerca qualcuno da segare in due. Che fa {player}?"
          da: "Tryllekunstneren mangler en frivillig at save over. Hvad gør {player}?"
        options:
          - {en: "Shoot a hand up", it: "Alza subito la mano", da: "Rækker straks hånden op"}
          - {en: "Study the floor", it: "Fissa il pavimento", da: "Studerer gulvet"}
          - {en: "Point at a friend", it: "Indica chi ha accanto", da: "Peger på en ven"}
      - text:
          en: "{player} has to go on a talent show tomorrow. With what act?"
          it: "Domani {player} deve esibirsi in un talent show. Con quale numero?"
          da: "{player} skal være med i et talentshow i morgen. Med hvad?"
  - icon: "🐉"
    questions:
      - text:
          en: "An egg hatches in the sock drawer. It’s a dragon. What does {player} do?"
          it: "Nel cassetto dei calzini si schiude un uovo: è un drago. Che fa {player}?"
          da: "Et æg klækker i sokkeskuffen. Det er en drage. Hvad gør {player}?"
        options:
          - {en: "Raise it in secret", it: "Lo alleva di nascosto", da: "Opfostrer den i smug"}
          - {en: "Make it world-famous", it: "Ne fa una star mondiale", da: "Gør den verdensberømt"}
          - {en: "Set off to find its mum", it: "Parte in cerca di mamma drago", da: "Drager ud for at finde dens mor"}
      - text:
          en: "A troll is blocking the only bridge. How does {player} get across?"
          it: "Un troll sbarra l’unico ponte. Come fa {player} a passare?"
          da: "En trold spærrer den eneste bro. Hvordan kommer {player} over?"
        options:
          - {en: "Talk until it gives up", it: "Lo sfinisce di chiacchiere", da: "Snakker, til den giver op"}
          - {en: "Shout “Behind you!” and run", it: "Grida “Guarda là!” e corre", da: "Råber “Se, dér!” og løber"}
          - {en: "Give up the packed lunch", it: "Gli cede la merenda", da: "Ofrer madpakken"}
      - text:
          en: "A wizard says {player} can take one thing for the quest. Which?"
          it: "Prima della grande avventura, un mago offre a {player} un solo oggetto. Quale prende?"
          da: "Troldmanden giver {player} én ting med på rejsen. Hvad vælger {player}?"
        or_open: true
        options:
          - {en: "A sword that gives advice", it: "Una spada che dà consigli", da: "Et sværd, der giver gode råd"}
          - {en: "A map that shows every danger", it: "Una mappa che mostra i pericoli", da: "Et kort, der viser alle farer"}
          - {en: "A door that always leads home", it: "Una porta che riporta a casa", da: "En dør, der altid fører hjem"}
  - icon: "🤖"
    questions:
      - text:
          en: "{player} gets a robot double for a day. Where is it sent?"
          it: "Per un giorno {player} ha una copia robot. Dove la manda?"
          da: "{player} får en robot som dobbeltgænger for en dag. Hvor bliver den sendt hen?"
        or_open: true
        options:
          - {en: "To school or work", it: "A scuola o al lavoro", da: "I skole eller på arbejde"}
          - {en: "To the dullest family lunch", it: "A un pranzo di parenti infinito", da: "Til en lang familiefrokost"}
          - {en: "Out to play pranks", it: "In giro a fare scherzi", da: "Ud at lave numre med folk"}
      - text:
          en: "The house robot is useless, but it tries so hard. A free upgrade is on offer. What does {player} do?"
          it: "Il robot di casa è un disastro, ma ce la mette tutta. Lo cambiano gratis: che fa {player}?"
          da: "Husrobotten er håbløs, men den gør sig sådan umage. Den kan byttes gratis. Hvad gør {player}?"
        options:
          - {en: "Keep the poor old thing", it: "Si tiene il vecchio rottame", da: "Beholder det gamle skrog"}
          - {en: "Swap it without a backward glance", it: "Lo cambia senza rimpianti", da: "Bytter den uden at blinke"}
      - text:
          en: "A robot will take over one chore for ever. Which does {player} hand it?"
          it: "Un robot sbrigherà per sempre una sola faccenda di casa. Quale gli affida {player}?"
          da: "En robot overtager én huslig pligt for altid. Hvilken vil {player} af med?"
  - icon: "📱"
    questions:
      - text:
          en: "{player} sends a moan about someone to that very someone. What’s the next message?"
          it: "{player} si lamenta di un tale in chat, e il messaggio arriva proprio a quel tale. Cosa scrive dopo?"
          da: "{player} sender en sur besked om en bekendt til netop den bekendte. Hvad skriver {player} så?"
        or_open: true
        options:
          - {en: "“Ha ha, only joking!”", it: "“Ah ah, scherzavo!”", da: "“Haha, det var for sjov!”"}
          - {en: "“Sorry. Can we talk?”", it: "“Scusa. Ne parliamo?”", da: "“Undskyld. Kan vi snakke?”"}
          - {en: "“Someone took my phone”", it: "“Mi hanno preso il telefono”", da: "“Nogen havde taget min mobil”"}
      - text:
          en: "A video of {player} tripping over a goose gets ten million views. What now?"
          it: "Un video in cui {player} inciampa in un’oca fa dieci milioni di visualizzazioni. E adesso?"
          da: "En video, hvor {player} snubler over en gås, får ti millioner visninger. Hvad gør {player}?"
        options:
          - {en: "Film a sequel", it: "Gira il seguito", da: "Optager en toer"}
          - {en: "Swear it’s somebody else", it: "Giura che è un’altra persona", da: "Påstår, at det er en anden"}
          - {en: "Read every single comment", it: "Legge tutti i commenti", da: "Læser samtlige kommentarer"}
      - text:
          en: "{player} has to give up one of these for a whole year. Which goes?"
          it: "{player} deve rinunciare a una di queste cose per un anno intero. A quale?"
          da: "{player} skal undvære én af de her ting i et helt år. Hvad ryger?"
        options:
          - {en: "Films and videos", it: "Film e video", da: "Film og videoer"}
          - {en: "Music", it: "La musica", da: "Musik"}
          - {en: "Everything sweet", it: "Tutti i dolci", da: "Alt sødt"}
  - icon: "🔦"
    questions:
      - text:
          en: "The zombies are coming, very slowly. Where does {player} hole up?"
          it: "Arrivano gli zombi, con molta calma. Dove si rifugia {player}?"
          da: "Zombierne kommer, meget langsomt. Hvor søger {player} tilflugt?"
        or_open: true
        options:
          - {en: "In a supermarket", it: "In un supermercato", da: "I et supermarked"}
          - {en: "On a boat", it: "Su una barca", da: "På en båd"}
          - {en: "Among them, in disguise", it: "In mezzo a loro, in costume", da: "Midt iblandt dem, i forklædning"}
      - text:
          en: "A power cut, all evening, and every battery is flat. What does {player} do?"
          it: "Salta la corrente per tutta la sera e le batterie sono a zero. Che fa {player}?"
          da: "Strømmen er væk hele aftenen, og alle batterier er flade. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Start games by candlelight", it: "Organizza giochi a lume di candela", da: "Finder spil og stearinlys frem"}
          - {en: "Rescue the ice cream", it: "Salva il gelato, mangiandolo", da: "Redder isen ved at spise den"}
          - {en: "Go to bed at seven", it: "Va a letto alle sette", da: "Går i seng klokken syv"}
      - text:
          en: "The lift gets stuck with {player} and five strangers inside. What does {player} do?"
          it: "L’ascensore si blocca con dentro {player} e cinque sconosciuti. Che fa {player}?"
          da: "Elevatoren går i stå med {player} og fem fremmede. Hvad gør {player}?"
        options:
          - {en: "Press every button", it: "Schiaccia tutti i pulsanti", da: "Trykker på alle knapperne"}
          - {en: "Get to know everyone", it: "Attacca bottone con tutti", da: "Falder i snak med alle"}
          - {en: "Sit down and wait in silence", it: "Si siede e aspetta in silenzio", da: "Sætter sig og venter i stilhed"}
  - icon: "🏆"
    questions:
      - text:
          en: "{player} scores the winner in the final, with a handball nobody saw. What now?"
          it: "{player} segna il gol decisivo in finale, di mano. Nessuno ha visto niente. Che fa?"
          da: "{player} scorer sejrsmålet i finalen med hånden, og ingen så det. Hvad gør {player}?"
        options:
          - {en: "Tell the referee", it: "Lo dice all’arbitro", da: "Siger det til dommeren"}
          - {en: "Lift the cup, confess years later", it: "Alza la coppa e confessa anni dopo", da: "Jubler og tilstår mange år efter"}
          - {en: "Take the secret to the grave", it: "Si porta il segreto nella tomba", da: "Tager hemmeligheden med i graven"}
      - text:
          en: "A very smug five-year-old challenges {player} to a race. How does it end?"
          it: "Un bambino di cinque anni, molto sbruffone, sfida {player} a una corsa. Come finisce?"
          da: "En meget kæphøj femårig udfordrer {player} til kapløb. Hvordan ender det?"
        options:
          - {en: "The child is allowed to win", it: "Lo lascia vincere", da: "Barnet får lov at vinde"}
          - {en: "A carefully arranged draw", it: "Con un pareggio ben studiato", da: "Nøje planlagt uafgjort"}
          - {en: "No mercy", it: "Nessuna pietà", da: "Der er ingen nåde"}
      - text:
          en: "{player} is neck and neck in the big race when the rival falls, metres from the line. What does {player} do?"
          it: "Testa a testa a pochi metri dal traguardo, e il rivale cade. Che fa {player}?"
          da: "{player} spurter side om side med sin rival, som falder få meter fra mål. Hvad gør {player}?"
        options:
          - {en: "Stop and help, and lose the medal", it: "Lo aiuta, e addio medaglia", da: "Hjælper og vinker farvel til guldet"}
          - {en: "Win first, then run back", it: "Prima vince, poi torna indietro", da: "Vinder først og løber så tilbage"}
  - icon: "🐾"
    questions:
      - text:
          en: "There is a huge spider in the shower. What does {player} do?"
          it: "Nella doccia c’è un ragno enorme. Che fa {player}?"
          da: "Der sidder en kæmpe edderkop i brusekabinen. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Carry it out in a glass", it: "Lo porta fuori in un bicchiere", da: "Bærer den ud i et glas"}
          - {en: "Call for backup", it: "Chiama i rinforzi", da: "Tilkalder forstærkning"}
          - {en: "Let it have the bathroom", it: "Gli cede il bagno", da: "Overlader badeværelset til den"}
      - text:
          en: "{player} can talk to one kind of animal. Which?"
          it: "{player} può parlare con una sola specie di animali. Quale sceglie?"
          da: "{player} kan lære at tale med én slags dyr. Hvilken?"
        or_open: true
        options:
          - {en: "Cats, to get some answers", it: "I gatti, per avere spiegazioni", da: "Katte, for at få en forklaring"}
          - {en: "Pigeons, for the gossip", it: "I piccioni, per i pettegolezzi", da: "Duer, for sladderens skyld"}
          - {en: "Mosquitoes, to negotiate", it: "Le zanzare, per trattare", da: "Myg, for at forhandle"}
      - text:
          en: "{player} is minding a parrot and it picks up a rude word. The owner is back tomorrow. Now what?"
          it: "{player} bada a un pappagallo, che impara una parolaccia. Domani torna la padrona. Che fa {player}?"
          da: "{player} passer en papegøje, og den lærer et bandeord. Ejeren kommer i morgen. Hvad gør {player}?"
        options:
          - {en: "Retrain it all night", it: "Lo rieduca per tutta la notte", da: "Genopdrager den hele natten"}
          - {en: "Blame the television", it: "Dà la colpa alla TV", da: "Giver fjernsynet skylden"}
          - {en: "Teach it a few more", it: "Gliene insegna altre", da: "Lærer den et par stykker til"}
  - icon: "🏕️"
    questions:
      - text:
          en: "Midnight, pouring rain, and the tent starts to leak. What does {player} do?"
          it: "Mezzanotte, diluvia e nella tenda piove. Che fa {player}?"
          da: "Det er midnat, det øser ned, og teltet er utæt. Hvad gør {player}?"
        options:
          - {en: "Go out and fix it", it: "Esce a sistemarla", da: "Går ud og ordner det"}
          - {en: "Pretend to be asleep", it: "Finge di dormire", da: "Spiller sovende"}
          - {en: "Demand to go home", it: "Pretende di tornare a casa", da: "Forlanger at komme hjem"}
      - text:
          en: "{player} has been leading the hike for an hour and has no idea where the path went. What now?"
          it: "{player} guida il gruppo nel bosco da un’ora e non sa più dov’è il sentiero. Che fa?"
          da: "{player} har ført an i skoven i en time og aner ikke, hvor stien er. Hvad gør {player}?"
        options:
          - {en: "Own up", it: "Lo ammette", da: "Går til bekendelse"}
          - {en: "Call it a short cut", it: "Parla di “scorciatoia”", da: "Kalder det en genvej"}
          - {en: "Offer someone else a turn in front", it: "Cede la guida, con generosità", da: "Lader gavmildt en anden gå forrest"}
      - text:
          en: "The lake is freezing and everyone shouts “Come on in!” What does {player} do?"
          it: "Il lago è gelido e tutti gridano “Buttati!”. Che fa {player}?"
          da: "Søen er iskold, og alle råber “Kom nu i!” Hvad gør {player}?"
        options:
          - {en: "Take a running jump", it: "Prende la rincorsa e si tuffa", da: "Tager tilløb og springer"}
          - {en: "Inch in, squealing", it: "Entra piano piano, strillando", da: "Lister i under høje hvin"}
          - {en: "Guard the towels", it: "Fa la guardia agli asciugamani", da: "Passer på håndklæderne"}
  - icon: "🛒"
    questions:
      - text:
          en: "Someone slides into the queue right in front of {player}. What does {player} do?"
          it: "Qualcuno salta la fila e si piazza proprio davanti a {player}. Che fa {player}?"
          da: "En eller anden sniger sig ind i køen lige foran {player}. Hvad gør {player}?"
        options:
          - {en: "Point out where the queue ends", it: "Spiega dove finisce la fila", da: "Viser, hvor køen ender"}
          - {en: "Sigh very loudly", it: "Sbuffa rumorosamente", da: "Sukker meget højt"}
          - {en: "Think of the perfect reply later", it: "Trova la frase giusta ore dopo", da: "Finder på det perfekte svar bagefter"}
      - text:
          en: "{player} takes one orange and the whole pyramid comes down. What next?"
          it: "{player} prende un’arancia e viene giù tutta la piramide. Che fa?"
          da: "{player} tager én appelsin, og hele pyramiden vælter. Hvad gør {player}?"
        options:
          - {en: "Chase every last orange", it: "Le rincorre una per una", da: "Samler hver eneste op"}
          - {en: "Stroll off, whistling", it: "Si allontana fischiettando", da: "Går fløjtende videre"}
          - {en: "Take a bow", it: "Fa un inchino al pubblico", da: "Bukker for publikum"}
      - text:
          en: "{player} wins one minute to fill a trolley for free, in any shop. Which shop?"
          it: "{player} vince un minuto per riempire gratis un carrello, nel negozio che vuole. Quale sceglie?"
          da: "{player} vinder et minut til at fylde en vogn gratis i en valgfri butik. Hvilken butik?"
  - icon: "👑"
    questions:
      - text:
          en: "{player} rules the country for a day. What is the first new law?"
          it: "{player} governa il Paese per un giorno. Qual è la sua prima legge?"
          da: "{player} bestemmer over landet i én dag. Hvad bliver den første lov?"
        or_open: true
        options:
          - {en: "Nothing starts before ten", it: "Niente comincia prima delle dieci", da: "Intet må starte før klokken ti"}
          - {en: "Wednesdays off", it: "Il mercoledì è festa", da: "Alle har fri om onsdagen"}
          - {en: "Pets allowed everywhere", it: "Animali ammessi ovunque", da: "Kæledyr må komme med overalt"}
      - text:
          en: "The town wants to name something after {player}. What does {player} choose?"
          it: "La città vuole dare a qualcosa il nome di {player}. Che cosa sceglie {player}?"
          da: "Byen vil opkalde noget efter {player}. Hvad vælger {player}?"
        or_open: true
        options:
          - {en: "A stadium", it: "Uno stadio", da: "Et stadion"}
          - {en: "An ice cream flavour", it: "Un gusto di gelato", da: "En is"}
          - {en: "The zoo’s baby hippo", it: "Il piccolo ippopotamo dello zoo", da: "Den nye flodhesteunge i zoo"}
      - text:
          en: "At a royal banquet, {player} sends a meatball flying into the crown. Nobody notices. What now?"
          it: "Al banchetto di corte, a {player} schizza una polpetta dentro la corona. Nessuno se ne accorge. Che fa?"
          da: "Til gallamiddagen sender {player} en frikadelle op i kongekronen. Ingen så det. Hvad gør {player}?"
        options:
          - {en: "Apologise with great ceremony", it: "Si scusa in pompa magna", da: "Undskylder højtideligt"}
          - {en: "Try to fish it out", it: "Prova a ripescarla", da: "Prøver at fiske den op"}
          - {en: "Carry on eating", it: "Continua a mangiare", da: "Spiser roligt videre"}
  - icon: "🔮"
    questions:
      - text:
          en: "{player} finds a book that tells their whole life, future included. How much does {player} read?"
          it: "{player} trova il libro della sua vita, futuro compreso. Che cosa legge?"
          da: "{player} finder bogen om sit eget liv, med fremtiden og det hele. Hvor meget bliver læst?"
        options:
          - {en: "Every word", it: "Tutto, riga per riga", da: "Hvert eneste ord"}
          - {en: "Just the next chapter", it: "Solo il prossimo capitolo", da: "Kun næste kapitel"}
          - {en: "Not a single page", it: "Nemmeno una pagina", da: "Ikke en eneste side"}
      - text:
          en: "A crystal ball will solve one mystery for {player}. Which?"
          it: "La sfera di cristallo svela a {player} un solo mistero. Quale?"
          da: "Krystalkuglen vil løse én gåde for {player}. Hvilken?"
        or_open: true
        options:
          - {en: "Whether aliens exist", it: "Se gli alieni esistono", da: "Om der findes rumvæsner"}
          - {en: "What people really think", it: "Cosa pensano davvero gli altri", da: "Hvad folk i virkeligheden tænker"}
          - {en: "Where everything lost has gone", it: "Dove sono finite le cose perse", da: "Hvor alt det forsvundne er henne"}
      - text:
          en: "A fortune teller warns {player} not to leave the house on Friday. What happens on Friday?"
          it: "Un’indovina avverte {player}: “Venerdì non uscire di casa”. Che fa venerdì?"
          da: "En spåkone advarer {player} mod at gå ud på fredag. Hvad gør {player} om fredagen?"
        options:
          - {en: "Go out without a thought", it: "Esce senza pensarci", da: "Går ud uden at skænke det en tanke"}
          - {en: "Go out, very carefully", it: "Esce, ma facendo gli scongiuri", da: "Går ud, men meget forsigtigt"}
          - {en: "Enjoy the perfect excuse", it: "Si gode la scusa perfetta", da: "Nyder den perfekte undskyldning"}
  - icon: "🕶️"
    questions:
      - text:
          en: "Secret agent {player} has to get into a guarded mansion. How?"
          it: "L’agente {player} deve entrare in una villa sorvegliata. Come fa?"
          da: "Agent {player} skal ind i en bevogtet villa. Hvordan?"
        options:
          - {en: "Down a rope from the roof", it: "Si cala dal tetto", da: "Ned fra taget i et reb"}
          - {en: "Through the front door, with pizza", it: "Suona e dice “Pizza!”", da: "Ad hoveddøren som pizzabud"}
          - {en: "Inside a giant cake", it: "Si nasconde in una torta gigante", da: "Gemt i en kæmpe lagkage"}
      - text:
          en: "The enemy wants the password. What would make {player} crack?"
          it: "Il nemico vuole la parola d’ordine. Che cosa farebbe crollare {player}?"
          da: "Fjenden vil have kodeordet. Hvad får {player} til at tale?"
        or_open: true
        options:
          - {en: "Tickling", it: "Il solletico", da: "At blive kildet"}
          - {en: "One jingle on repeat", it: "Lo stesso jingle per ore", da: "Den samme reklamesang i timevis"}
          - {en: "Being asked really nicely", it: "Un “per favore” detto bene", da: "At de spørger rigtig pænt"}
      - text:
          en: "{player} must vanish tonight and start again under a false name. In which country?"
          it: "{player} deve sparire stanotte e rifarsi una vita sotto falso nome. In quale Paese?"
          da: "{player} skal forsvinde i nat og starte forfra under falsk navn. I hvilket land?"
  - icon: "🎢"
    questions:
      - text:
          en: "After two hours in the queue, {player} finally sees how high the roller coaster is. What now?"
          it: "Dopo due ore di coda, {player} vede quanto sono alte le montagne russe. Che fa?"
          da: "Efter to timer i kø ser {player}, hvor høj rutsjebanen er. Hvad gør {player}?"
        options:
          - {en: "Grab the front seat", it: "Si prende la prima fila", da: "Snupper forreste vogn"}
          - {en: "Ride with eyes shut", it: "Sale, ma a occhi chiusi", da: "Tager turen med lukkede øjne"}
          - {en: "Offer to hold the bags", it: "Si offre di tenere gli zaini", da: "Tilbyder at holde taskerne"}
      - text:
          en: "{player} wins a teddy the size of a sofa, and came by bus. What happens to it?"
          it: "Al luna park {player} vince un orso grande come un divano, e deve tornare in autobus. Che ne fa?"
          da: "{player} vinder en bamse på størrelse med en sofa og skal hjem med bussen. Hvad sker der med den?"
        or_open: true
        options:
          - {en: "It gets its own bus ticket", it: "Gli fa il biglietto", da: "Den får sin egen billet"}
          - {en: "A passing child gets lucky", it: "Lo regala al primo bambino che passa", da: "Et tilfældigt barn får den"}
          - {en: "It’s traded for candyfloss", it: "Lo baratta con lo zucchero filato", da: "Den bliver byttet til candyfloss"}
      - text:
          en: "{player} has been going round a maze for an hour. What’s the way out?"
          it: "{player} gira in un labirinto da un’ora. Come ne esce?"
          da: "{player} har gået rundt i en labyrint i en time. Hvordan slipper {player} ud?"
        options:
          - {en: "Straight through the hedge", it: "Passa attraverso la siepe", da: "Maser sig gennem hækken"}
          - {en: "Tail someone who looks clever", it: "Pedina qualcuno dall’aria sveglia", da: "Følger efter en, der ser klog ud"}
          - {en: "Stick to the system, however long", it: "Con metodo, costi quel che costi", da: "Holder stædigt fast i sit system"}
  - icon: "🎬"
    questions:
      - text:
          en: "Hollywood calls and {player} can pick any part. Which?"
          it: "Chiama Hollywood: {player} può scegliere la parte che vuole. Quale prende?"
          da: "Hollywood ringer, og {player} må selv vælge rolle. Hvilken?"
        or_open: true
        options:
          - {en: "The one who saves the world", it: "Quella di chi salva il mondo", da: "Den, der redder verden"}
          - {en: "The one who plots to rule it", it: "Quella di chi vuole dominarlo", da: "Den, der vil overtage verden"}
          - {en: "The one who gets all the laughs", it: "Quella con le battute migliori", da: "Den med de sjoveste replikker"}
      - text:
          en: "{player} promised to save the last episode to watch with a friend, but it’s out now. What does {player} do?"
          it: "{player} ha promesso di guardare l’ultima puntata in compagnia, ma è già uscita. Che fa?"
          da: "{player} har lovet at se sidste afsnit sammen med en ven, men det er ude nu. Hvad gør {player}?"
        options:
          - {en: "Wait, heroically", it: "Resiste eroicamente", da: "Venter heltemodigt"}
          - {en: "Watch it and fake the gasps", it: "La guarda e poi finge stupore", da: "Ser det og spiller chokeret senere"}
          - {en: "Look up the ending", it: "Cerca solo come va a finire", da: "Googler bare slutningen"}
      - text:
          en: "{player} has to live inside a film or a series for a month. Which one?"
          it: "{player} deve vivere per un mese dentro un film o una serie. Quale sceglie?"
          da: "{player} skal bo inde i en film eller en serie i en måned. Hvilken?"
  - icon: "🏠"
    questions:
      - text:
          en: "{player} can add one ridiculous thing to a dream house. Which?"
          it: "{player} può aggiungere una sola follia alla casa dei suoi sogni. Quale?"
          da: "{player} må bygge én vanvittig ting i sit drømmehus. Hvad bliver det?"
        or_open: true
        options:
          - {en: "A slide from bed to pool", it: "Uno scivolo dal letto alla piscina", da: "En rutsjebane fra seng til pool"}
          - {en: "A room behind a bookcase", it: "Una stanza dietro la libreria", da: "Et rum bag bogreolen"}
          - {en: "A glass roof for the stars", it: "Un tetto di vetro per le stelle", da: "Et glastag med stjernekig"}
      - text:
          en: "Guests in five minutes and the place is a tip. What does {player} do?"
          it: "Ospiti tra cinque minuti e sembra passato un uragano. Che fa {player}?"
          da: "Der kommer gæster om fem minutter, og det flyder overalt. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Stuff it all in one cupboard", it: "Ficca tutto in un armadio", da: "Propper det hele ind i et skab"}
          - {en: "Give orders to everyone else", it: "Dà ordini a tutti gli altri", da: "Kommanderer rundt med de andre"}
          - {en: "Nothing: take it or leave it", it: "Niente: prendere o lasciare", da: "Ingenting. Sådan ser her ud"}
      - text:
          en: "The neighbour has taken up the bagpipes, at seven every Sunday morning. What does {player} do?"
          it: "Il vicino studia cornamusa, ogni domenica alle sette del mattino. Che fa {player}?"
          da: "Naboen øver sækkepibe hver søndag morgen klokken syv. Hvad gør {player}?"
        options:
          - {en: "Leave an anonymous note", it: "Lascia un biglietto anonimo", da: "Lægger en anonym seddel"}
          - {en: "Take up the drums", it: "Si dà alla batteria", da: "Begynder at spille trommer"}
          - {en: "Suffer, and smile on the stairs", it: "Soffre, e sorride sulle scale", da: "Lider i stilhed og hilser pænt"}
  - icon: "🚀"
    questions:
      - text:
          en: "There’s a spare seat to Mars, back in three years. What does {player} say?"
          it: "C’è un posto libero per Marte, si torna fra tre anni. Cosa risponde {player}?"
          da: "Der er en ledig plads til Mars, hjemme igen om tre år. Hvad siger {player}?"
        options:
          - {en: "“When do we leave?”", it: "“Quando si parte?”", da: "“Hvornår letter vi?”"}
          - {en: "“Only if I can bring someone”", it: "“Solo se porto qualcuno”", da: "“Kun hvis jeg må tage en med”"}
          - {en: "“Send me a postcard”", it: "“Mandatemi una cartolina”", da: "“Send et postkort”"}
      - text:
          en: "The spaceship has a big red button marked DO NOT PRESS. What does {player} do?"
          it: "Sull’astronave c’è un pulsantone rosso con scritto NON PREMERE. Che fa {player}?"
          da: "I rumskibet sidder en stor, rød knap, hvor der står TRYK IKKE. Hvad gør {player}?"
        options:
          - {en: "Press it, obviously", it: "Lo preme, ovvio", da: "Trykker, selvfølgelig"}
          - {en: "Talk someone else into it", it: "Convince un altro a premerlo", da: "Lokker en anden til at trykke"}
          - {en: "Guard it from the others", it: "Lo difende dagli altri", da: "Holder de andre væk fra den"}
      - text:
          en: "{player} steps onto the Moon with the whole world listening. What are the first words?"
          it: "{player} mette piede sulla Luna, in diretta mondiale. Quali sono le sue prime parole?"
          da: "{player} træder ud på Månen, mens hele verden lytter. Hvad er de første ord?"
        options:
          - {en: "Something deep, well rehearsed", it: "Una frase storica, provata per mesi", da: "Noget dybt og grundigt indøvet"}
          - {en: "A terrible joke", it: "Una battuta pessima", da: "En virkelig dårlig vittighed"}
          - {en: "“Is this thing on?”", it: "“Pronto? Mi sentite?”", da: "“Hallo, kan I høre mig?”"}
  - icon: "⚡"
    questions:
      - text:
          en: "Only the faulty superpowers are left. Which does {player} take?"
          it: "Sono rimasti solo i superpoteri difettosi. Quale prende {player}?"
          da: "Der er kun superkræfter med fejl tilbage. Hvilken tager {player}?"
        options:
          - {en: "Flying, at walking pace", it: "Volare, ma a passo d’uomo", da: "At flyve, men kun i gåtempo"}
          - {en: "Invisibility, while singing", it: "Invisibilità, ma solo cantando", da: "Usynlighed, men kun under sang"}
          - {en: "Teleporting, but arriving soaked", it: "Teletrasporto, con doccia gelata", da: "Teleportering med iskoldt brusebad"}
      - text:
          en: "{player} gets a remote control for real life, with one working button. Which?"
          it: "{player} riceve un telecomando per la vita vera, ma funziona un solo tasto. Quale vuole?"
          da: "{player} får en fjernbetjening til virkeligheden, men kun én knap virker. Hvilken skal det være?"
        or_open: true
        options:
          - {en: "Pause", it: "Pausa", da: "Pause"}
          - {en: "Rewind ten seconds", it: "Indietro di dieci secondi", da: "Ti sekunder tilbage"}
          - {en: "Mute", it: "Muto", da: "Lyd fra"}
      - text:
          en: "{player} secretly saves the city, and somebody else takes the credit. What now?"
          it: "{player} salva la città in segreto, e il merito se lo prende un altro. Che fa?"
          da: "{player} redder byen i al hemmelighed, og en anden tager æren. Hvad gør {player}?"
        options:
          - {en: "Call a press conference", it: "Convoca i giornalisti", da: "Indkalder til pressemøde"}
          - {en: "Smile mysteriously", it: "Sorride con aria misteriosa", da: "Smiler gådefuldt"}
          - {en: "Let them handle the next monster", it: "Gli lascia il prossimo mostro", da: "Lader vedkommende tage næste monster"}
  - icon: "🖼️"
    questions:
      - text:
          en: "{player} can spend a whole night somewhere after closing time. Where?"
          it: "{player} può passare una notte intera in un posto dopo la chiusura. Dove?"
          da: "{player} må overnatte et sted efter lukketid. Hvor bliver det?"
        or_open: true
        options:
          - {en: "A museum", it: "In un museo", da: "På et museum"}
          - {en: "A water park", it: "In un parco acquatico", da: "I et badeland"}
          - {en: "A giant furniture shop", it: "In un enorme negozio di mobili", da: "I et kæmpe møbelvarehus"}
      - text:
          en: "{player} leaves a sandwich in a gallery, and critics hail it as a masterpiece. What does {player} do?"
          it: "{player} dimentica un panino in un museo e i critici gridano al capolavoro. Che fa?"
          da: "{player} glemmer en madpakke på et museum, og anmelderne kalder den et mesterværk. Hvad gør {player}?"
        options:
          - {en: "Explain its deeper meaning", it: "Ne spiega il significato profondo", da: "Forklarer den dybere mening"}
          - {en: "Admit it’s just lunch", it: "Ammette che è solo il pranzo", da: "Indrømmer, at det bare er frokost"}
          - {en: "Eat it in front of them", it: "Se lo mangia davanti a tutti", da: "Spiser den for øjnene af dem"}
      - text:
          en: "The tour guide says something {player} knows is wrong. What does {player} do?"
          it: "La guida dice una cosa sbagliata, e {player} lo sa benissimo. Che fa?"
          da: "Guiden siger noget, som {player} ved er forkert. Hvad gør {player}?"
        options:
          - {en: "Correct it, out loud", it: "La corregge ad alta voce", da: "Retter det højt"}
          - {en: "Mutter it to a friend", it: "Lo bisbiglia a chi ha accanto", da: "Mumler det til en ven"}
          - {en: "Check online, just in case", it: "Controlla online, per sicurezza", da: "Slår det op for en sikkerheds skyld"}
  - icon: "✈️"
    questions:
      - text:
          en: "{player} lands for a week away with the wrong suitcase. It belongs to a clown. What now?"
          it: "{player} arriva in vacanza con la valigia sbagliata: è quella di un clown. Che fa?"
          da: "{player} lander på ferie med den forkerte kuffert. Den tilhører en klovn. Hvad gør {player}?"
        options:
          - {en: "Wear the lot", it: "Si mette tutto, naso compreso", da: "Tager hele udstyret på"}
          - {en: "Stay in the same clothes all week", it: "Tiene gli stessi vestiti per giorni", da: "Går i det samme tøj hele ugen"}
          - {en: "Track down the clown", it: "Si mette sulle tracce del clown", da: "Sætter jagten ind på klovnen"}
      - text:
          en: "{player} is abroad and can’t read a word of the menu. How does {player} order?"
          it: "All’estero, con un menù incomprensibile: come ordina {player}?"
          da: "I udlandet med et helt uforståeligt menukort. Hvordan bestiller {player}?"
        or_open: true
        options:
          - {en: "Point and hope", it: "Punta il dito a caso", da: "Peger og håber det bedste"}
          - {en: "Mime, with animal noises", it: "A gesti, con versi di animali", da: "Med fagter og dyrelyde"}
          - {en: "Ask for chips", it: "Chiede patatine fritte", da: "Beder om pomfritter"}
      - text:
          en: "The hotel mistakes {player} for a film star and offers the royal suite. What does {player} do?"
          it: "In albergo scambiano {player} per una star del cinema e offrono la suite reale. Che fa?"
          da: "Hotellet forveksler {player} med en filmstjerne og tilbyder kongesuiten. Hvad gør {player}?"
        options:
          - {en: "Clear up the mistake", it: "Chiarisce l’equivoco", da: "Opklarer misforståelsen"}
          - {en: "Say nothing and take the key", it: "Prende la chiave senza fiatare", da: "Tier stille og tager nøglen"}
          - {en: "Start signing autographs", it: "Si mette a firmare autografi", da: "Begynder at skrive autografer"}
  - icon: "🎂"
    questions:
      - text:
          en: "{player} drops the birthday cake in the kitchen. No witnesses. What happens?"
          it: "A {player} cade la torta di compleanno in cucina. Nessun testimone. Che fa?"
          da: "{player} taber fødselsdagskagen i køkkenet. Ingen vidner. Hvad gør {player}?"
        options:
          - {en: "Patch it up with cream", it: "La restaura con la panna", da: "Lapper den med flødeskum"}
          - {en: "Confess at once", it: "Confessa subito", da: "Tilstår med det samme"}
          - {en: "Serve it as a new kind of pudding", it: "La serve come “torta scomposta”", da: "Serverer den som trifli"}
      - text:
          en: "One slice is left and everyone is being polite. What does {player} do?"
          it: "Resta una sola fetta e tutti fanno complimenti. Che fa {player}?"
          da: "Der er ét stykke kage tilbage, og alle er høflige. Hvad gør {player}?"
        options:
          - {en: "Take it", it: "La prende", da: "Tager det"}
          - {en: "Take half, then half again", it: "Ne prende metà, poi ancora metà", da: "Tager det halve, og så det halve igen"}
          - {en: "Offer it round, hoping for a no", it: "La offre, sperando in un no", da: "Byder rundt og håber på et nej"}
      - text:
          en: "Everyone praises the “homemade” cake that {player} bought, and wants the recipe. What does {player} say?"
          it: "Tutti chiedono la ricetta della torta “fatta in casa” che {player} ha comprato. Cosa risponde?"
          da: "Alle vil have opskriften på den “hjemmebagte” kage, som {player} har købt. Hvad siger {player}?"
        options:
          - {en: "“Family secret”", it: "“Segreto di famiglia”", da: "“Den bliver i familien”"}
          - {en: "“Step one: go to the shop”", it: "“Primo: andare in pasticceria”", da: "“Først går man ned til bageren”"}
          - {en: "“Well, you take six eggs…”", it: "“Dunque, prendi sei uova…”", da: "“Jo, man tager seks æg…”"}
  - icon: "📺"
    questions:
      - text:
          en: "On a game show, {player} has won a bike, but can swap it for the mystery box. Well?"
          it: "In un quiz TV {player} ha vinto una bici, ma può scambiarla con il pacco misterioso. Che fa?"
          da: "{player} har vundet en cykel i et tv-show, men kan bytte den til den hemmelige kasse. Hvad gør {player}?"
        options:
          - {en: "Keep the bike", it: "Si tiene la bici", da: "Beholder cyklen"}
          - {en: "Risk the box", it: "Rischia con il pacco", da: "Satser på kassen"}
      - text:
          en: "{player} and a stranger each choose in secret: share the prize or steal it. Two thieves get nothing. Well?"
          it: "{player} e uno sconosciuto scelgono in segreto: dividere o rubare il premio. Se rubano in due, addio. Che fa?"
          da: "{player} og en fremmed vælger i smug: del eller stjæl præmien. Stjæler begge, er den tabt. Hvad gør {player}?"
        options:
          - {en: "Share, and hope", it: "Divide, e incrocia le dita", da: "Deler og krydser fingre"}
          - {en: "Steal, with a sweet smile", it: "Ruba, con un bel sorriso", da: "Stjæler med et sødt smil"}
      - text:
          en: "Live on TV, a reporter asks about something {player} has never heard of. What does {player} do?"
          it: "Per strada, in diretta TV, chiedono a {player} un parere su una cosa mai sentita. Che fa?"
          da: "En reporter spørger {player} på direkte tv om noget, {player} aldrig har hørt om. Hvad gør {player}?"
        options:
          - {en: "Give a confident opinion", it: "Risponde con grande sicurezza", da: "Udtaler sig skråsikkert"}
          - {en: "Say “No idea!”", it: "Dice “Boh!”", da: "Siger “Aner det ikke!”"}
          - {en: "Pretend to be a tourist", it: "Finge di non capire la lingua", da: "Udgiver sig for at være turist"}
  - icon: "🌨️"
    questions:
      - text:
          en: "{player} comes off the ski lift at the top of the steepest run by mistake. How does {player} get down?"
          it: "Per sbaglio, {player} scende dalla seggiovia in cima alla pista nera. Come torna a valle?"
          da: "{player} kommer til at stå af liften på toppen af den sorte piste. Hvordan kommer {player} ned?"
        or_open: true
        options:
          - {en: "Straight down, screaming", it: "A tutta velocità, urlando", da: "Lige ned, under høje skrig"}
          - {en: "Sitting down, bit by bit", it: "Sul sedere, un metro alla volta", da: "Siddende, lidt ad gangen"}
          - {en: "Back on the lift, waving", it: "In seggiovia, salutando tutti", da: "Vinkende, med liften"}
      - text:
          en: "A snowball hits {player} on the back of the neck. Everyone looks innocent. What follows?"
          it: "Una palla di neve centra {player} sulla nuca. Tutti fanno gli gnorri. Che succede?"
          da: "{player} får en snebold i nakken, og alle ser uskyldige ud. Hvad sker der så?"
        options:
          - {en: "War on everybody", it: "Guerra contro tutti", da: "Krig mod alle"}
          - {en: "A thorough investigation", it: "Un’indagine approfondita", da: "En grundig efterforskning"}
          - {en: "Revenge, much later", it: "Vendetta, ma con calma", da: "Hævn, men først meget senere"}
      - text:
          en: "The snowman {player} built has come alive, and spring starts tomorrow. What does {player} do?"
          it: "Il pupazzo di neve di {player} ha preso vita, ma domani arriva la primavera. Che fa {player}?"
          da: "Snemanden, som {player} har bygget, er blevet levende, og i morgen bliver det tøvejr. Hvad gør {player}?"
        or_open: true
        options:
          - {en: "Empty the freezer for it", it: "Gli fa posto nel congelatore", da: "Tømmer fryseren til den"}
          - {en: "Put it on a train north", it: "Lo mette su un treno per il Nord", da: "Sætter den på et tog nordpå"}
          - {en: "Give it one perfect last day", it: "Gli regala un ultimo giorno perfetto", da: "Giver den en perfekt sidste dag"}
  - icon: "🗝️"
    questions:
      - text:
          en: "{player} finds a tiny door behind the wardrobe, with light coming through. What now?"
          it: "Dietro l’armadio {player} scopre una porticina da cui filtra una luce. Che fa?"
          da: "{player} finder en lille dør bag skabet, og der er lys bag den. Hvad gør {player}?"
        options:
          - {en: "Crawl through at once", it: "Ci si infila subito", da: "Kravler straks ind"}
          - {en: "Fetch a friend to go first", it: "Chiama qualcuno da mandare avanti", da: "Henter en, der kan gå forrest"}
          - {en: "Push the wardrobe back", it: "Rimette a posto l’armadio", da: "Skubber skabet på plads igen"}
      - text:
          en: "{player} digs up a chest of Viking gold in the park. What happens to it?"
          it: "Scavando al parco, {player} trova un forziere di monete romane. Che ne fa?"
          da: "{player} graver en kiste med vikingeguld op i parken. Hvad sker der med skatten?"
        or_open: true
        options:
          - {en: "It all goes to a museum", it: "Porta tutto al museo", da: "Det hele kommer på museum"}
          - {en: "Museum, minus one souvenir", it: "Porta al museo quasi tutto", da: "På museum, minus en lille souvenir"}
          - {en: "Reburied, with a treasure map", it: "Lo risotterra e disegna una mappa", da: "Den graves ned igen, med skattekort"}
      - text:
          en: "A stranger’s diary lies open on a bench. How much does {player} read?"
          it: "Su una panchina c’è il diario aperto di uno sconosciuto. Quanto ne legge {player}?"
          da: "En fremmeds dagbog ligger åben på en bænk. Hvor meget læser {player}?"
        options:
          - {en: "Not a word", it: "Nemmeno una parola", da: "Ikke et ord"}
          - {en: "A bit, “to find the owner”", it: "Un po’, “per capire di chi è”", da: "Lidt, “for at finde ejeren”"}
          - {en: "Cover to cover", it: "Da cima a fondo", da: "Det hele, fra ende til anden"}
  - icon: "🧪"
    questions:
      - text:
          en: "A witch lets {player} choose the curse. Which will it be?"
          it: "Una strega lancia una maledizione, ma lascia la scelta a {player}. Quale prende?"
          da: "En heks lader {player} vælge sin forbandelse. Hvilken bliver det?"
        options:
          - {en: "Singing instead of speaking", it: "Cantare invece di parlare", da: "At synge alt i stedet for at tale"}
          - {en: "Saying every thought out loud", it: "Dire ogni pensiero ad alta voce", da: "At sige alle sine tanker højt"}
          - {en: "Wet socks, for ever", it: "Calzini bagnati per sempre", da: "Våde sokker for evigt"}
      - text:
          en: "One sip of this potion and {player} will hear everyone’s thoughts, non-stop, for a week. What does {player} do?"
          it: "Un sorso di pozione e {player} sentirà i pensieri di tutti per una settimana, senza pause. Che fa?"
          da: "Én slurk trylledrik, og {player} hører alles tanker uafbrudt i en uge. Hvad gør {player}?"
        options:
          - {en: "Drink up", it: "Beve senza esitare", da: "Drikker ud"}
          - {en: "Pour it down the sink", it: "Versa tutto nel lavandino", da: "Hælder det i vasken"}
          - {en: "Get a friend to drink and report", it: "Fa bere un amico e poi lo interroga", da: "Lader en ven drikke og sladre"}
      - text:
          en: "An experiment shrinks {player} to the size of a mouse for an hour. What’s first?"
          it: "Un esperimento riduce {player} alle dimensioni di un topo per un’ora. Da cosa comincia?"
          da: "Et forsøg gør {player} så lille som en mus i en time. Hvad skal prøves først?"
        options:
          - {en: "Riding in a toy car", it: "Un giro su una macchinina", da: "En tur i en legetøjsbil"}
          - {en: "Tunnelling into a cake", it: "Un tunnel dentro una torta", da: "At gnave sig ind i en kage"}
          - {en: "Flying on a paper plane", it: "Un volo su un aereo di carta", da: "En flyvetur på en papirflyver"}
  - icon: "💰"
    questions:
      - text:
          en: "{player} wins the lottery at breakfast. What has {player} bought by lunchtime?"
          it: "A colazione {player} scopre di aver vinto alla lotteria. Cosa compra prima di pranzo?"
          da: "{player} vinder i lotto om morgenen. Hvad er der købt inden frokost?"
      - text:
          en: "{player} is suddenly rich enough to hire one person, full time. For what job?"
          it: "Ora {player} può permettersi una persona al suo servizio. Con quale incarico?"
          da: "{player} har pludselig råd til at ansætte én person på fuld tid. Som hvad?"
      - text:
          en: "{player} has won millions, and nobody knows yet. How does the news get out?"
          it: "{player} ha vinto milioni e non lo sa ancora nessuno. Come si verrà a sapere?"
          da: "{player} har vundet millioner, og ingen ved det endnu. Hvordan slipper nyheden ud?"
        options:
          - {en: "With one enormous party", it: "Con una festa colossale", da: "Med et brag af en fest"}
          - {en: "The helicopter gives it away", it: "Dall’elicottero in giardino", da: "Helikopteren afslører det"}
          - {en: "It never does", it: "Non si saprà mai", da: "Det gør den aldrig"}
  - icon: "📦"
    questions:
      - text:
          en: "The removal van is rolling into a lake. {player} has time to save one thing. What?"
          it: "Il furgone del trasloco sta finendo nel lago. {player} può salvare una cosa sola: quale?"
          da: "Flyttebilen er ved at trille i søen. {player} kan nå at redde én ting. Hvilken?"
      - text:
          en: "The new house has one room to spare, and {player} decides. What does it become?"
          it: "Nella casa nuova avanza una stanza, e decide {player}. Che cosa diventa?"
          da: "Der er et værelse tilovers i det nye hus, og {player} bestemmer. Hvad skal det bruges til?"
      - text:
          en: "On moving day, the sofa gets stuck halfway up the stairs. What does {player} do?"
          it: "Giorno del trasloco: il divano si incastra a metà delle scale. Che fa {player}?"
          da: "På flyttedagen sætter sofaen sig fast midt på trappen. Hvad gør {player}?"
        options:
          - {en: "Push harder", it: "Spinge più forte", da: "Skubber hårdere"}
          - {en: "Fetch a tape measure, at last", it: "Si decide a prendere le misure", da: "Henter langt om længe et målebånd"}
          - {en: "Sit on it and order pizza", it: "Ci si siede e ordina una pizza", da: "Sætter sig i den og bestiller pizza"}
  - icon: "⚓"
    questions:
      - text:
          en: "{player} joins the pirates, and every pirate needs a tattoo. Of what?"
          it: "{player} si unisce ai pirati, e il tatuaggio è d’obbligo. Che cosa si fa tatuare?"
          da: "{player} bliver sørøver, og så skal man have en tatovering. Hvad skal den forestille?"
      - text:
          en: "{player} must name a ship after a person or a pet. What goes on the side?"
          it: "{player} deve dare a una nave il nome di una persona o di un animale caro. Quale?"
          da: "{player} skal opkalde et skib efter et menneske eller et kæledyr. Hvad kommer det til at hedde?"
      - text:
          en: "Mutiny! The crew wants {player} to walk the plank. What does {player} do?"
          it: "Ammutinamento! La ciurma vuole dare {player} in pasto agli squali. Che fa {player}?"
          da: "Mytteri! Besætningen vil have {player} til at gå planken ud. Hvad gør {player}?"
        options:
          - {en: "Promise everyone a pay rise", it: "Promette un aumento a tutti", da: "Lover alle lønforhøjelse"}
          - {en: "Challenge them all to a duel", it: "Sfida tutti a duello", da: "Udfordrer dem alle til duel"}
          - {en: "Dive in, with a somersault", it: "Si tuffa con un salto mortale", da: "Springer i med en saltomortale"}
  - icon: "💼"
    questions:
      - text:
          en: "{player} can try any job in the world for a day, no training needed. Which?"
          it: "Per un giorno {player} può fare qualsiasi mestiere, anche senza saperlo fare. Quale?"
          da: "{player} må prøve et hvilket som helst job i én dag, helt uden uddannelse. Hvilket?"
      - text:
          en: "{player} inherits an empty little shop on the corner. What will it sell?"
          it: "{player} eredita un negozietto vuoto sotto casa. Che cosa ci venderà?"
          da: "{player} arver en lille, tom butik på hjørnet. Hvad skal den sælge?"
      - text:
          en: "{player} has walked into the wrong job interview, and it’s going really well. What now?"
          it: "{player} si presenta al colloquio di lavoro sbagliato, e sta andando benissimo. E adesso?"
          da: "{player} er gået ind til den forkerte jobsamtale, og det går strygende. Hvad nu?"
        options:
          - {en: "Explain the mix-up", it: "Chiarisce l’equivoco", da: "Går til bekendelse"}
          - {en: "Take the job, whatever it is", it: "Accetta il posto, qualunque sia", da: "Tager jobbet, hvad det end er"}
          - {en: "Ask for more money", it: "Chiede uno stipendio più alto", da: "Forlanger mere i løn"}
  - icon: "🎸"
    questions:
      - text:
          en: "{player} can master one instrument overnight. Which?"
          it: "In una notte {player} può imparare alla perfezione uno strumento. Quale?"
          da: "{player} kan blive mester på ét instrument i løbet af natten. Hvilket?"
      - text:
          en: "Nobody may go home until {player} has sung karaoke. Which song will it be?"
          it: "Nessuno va a casa finché {player} non canta al karaoke. Che canzone sceglie?"
          da: "Ingen må gå hjem, før {player} har sunget karaoke. Hvilken sang bliver det?"
      - text:
          en: "{player} has finally reached the front row at a concert, and needs the loo. What now?"
          it: "Al concerto {player} conquista la prima fila, ma deve andare in bagno. Che fa?"
          da: "{player} har endelig kæmpet sig op foran til koncerten og skal på toilettet. Hvad nu?"
        options:
          - {en: "Hold on for two hours", it: "Resiste per due ore", da: "Holder sig i to timer"}
          - {en: "Go, then elbow back to the front", it: "Va, poi torna a suon di gomitate", da: "Går og maser sig frem igen"}
          - {en: "Go, and stay at the back", it: "Va, e poi resta in fondo", da: "Går og bliver nede bagved"}
  - icon: "🏨"
    questions:
      - text:
          en: "The hotel breakfast has everything. What does {player} go back for three times?"
          it: "In albergo la colazione è a buffet. Di che cosa fa il tris {player}?"
          da: "Hotellets morgenbuffet har alt. Hvad henter {player} tre gange?"
      - text:
          en: "Time to check out. Which “souvenir” from the hotel room does {player} pack?"
          it: "È ora di lasciare l’albergo. Quale “ricordino” della camera mette in valigia {player}?"
          da: "Det er tid til at tjekke ud. Hvad fra hotelværelset lader {player} glide ned i kufferten?"
      - text:
          en: "The hotel door clicks shut, with {player} outside in teddy-bear pyjamas. What now?"
          it: "La porta della camera si chiude e {player} resta fuori, nel pigiama con gli orsetti. Che fa?"
          da: "Hoteldøren smækker, og {player} står på gangen i bamsepyjamas. Hvad nu?"
        options:
          - {en: "Stride to reception like royalty", it: "Sfila a testa alta fino alla hall", da: "Skrider værdigt ned i receptionen"}
          - {en: "Sneak from plant to plant", it: "Sgattaiola da una pianta all’altra", da: "Sniger sig fra plante til plante"}
          - {en: "Try the balcony", it: "Tenta dal balcone", da: "Prøver via altanen"}
  - icon: "🏫"
    questions:
      - text:
          en: "The teacher is off sick and {player} must take the class. Which subject does {player} teach?"
          it: "Manca l’insegnante e tocca a {player} fare lezione. Che materia sceglie?"
          da: "Læreren er syg, og {player} skal være vikar. Hvilket fag kommer på skemaet?"
      - text:
          en: "One pill, and {player} will speak a new language perfectly. Which language?"
          it: "Basta una pillola e {player} parlerà alla perfezione una nuova lingua. Quale sceglie?"
          da: "Én pille, og så taler {player} et nyt sprog flydende. Hvilket sprog skal det være?"
      - text:
          en: "{player} finds the answers to tomorrow’s exam in the photocopier. What happens?"
          it: "{player} trova nella fotocopiatrice le soluzioni dell’esame di domani. Che fa?"
          da: "{player} finder svarene til morgendagens prøve i kopimaskinen. Hvad så?"
        options:
          - {en: "Hand them in, unread", it: "Le restituisce senza leggerle", da: "Afleverer dem ulæst"}
          - {en: "One quick look", it: "Dà solo una sbirciatina", da: "Tager et enkelt hurtigt kig"}
          - {en: "Press “30 copies”", it: "Preme “30 copie”", da: "Trykker på “30 kopier”"}
  - icon: "🦁"
    questions:
      - text:
          en: "The zoo is closing, and every visitor must take an animal home. Which does {player} take?"
          it: "Lo zoo chiude e ogni visitatore deve portarsi a casa un animale. Quale prende {player}?"
          da: "Zoo lukker, og alle gæster skal tage et dyr med hjem. Hvilket tager {player}?"
      - text:
          en: "{player} is paid to live in an enclosure at the zoo for a week. What do visitors see {player} doing?"
          it: "Lo zoo paga {player} per vivere una settimana in un recinto. Come passa il tempo?"
          da: "{player} får penge for at bo en uge i et bur i zoo. Hvad ser gæsterne mest {player} lave?"
      - text:
          en: "A monkey snatches the phone from {player} and starts taking selfies. What does {player} do?"
          it: "Una scimmia ruba il telefono a {player} e comincia a farsi i selfie. Come reagisce {player}?"
          da: "En abe snupper telefonen fra {player} og begynder at tage selfier. Hvad gør {player}?"
        options:
          - {en: "Offer a banana for it", it: "Offre una banana come riscatto", da: "Tilbyder en banan i bytte"}
          - {en: "Climb up after it", it: "Si arrampica per riprenderlo", da: "Klatrer op efter den"}
          - {en: "Try to get in the picture", it: "Cerca di entrare nella foto", da: "Prøver at komme med på billedet"}
  - icon: "🚔"
    questions:
      - text:
          en: "Arrested by mistake, {player} gets one phone call. Who does {player} ring?"
          it: "{player} finisce in manette per sbaglio e ha diritto a una telefonata. Chi chiama?"
          da: "{player} bliver anholdt ved en fejl og får ét opkald. Hvem bliver der ringet til?"
      - text:
          en: "For one day, {player} may fine people for one annoying habit. Which?"
          it: "Per un giorno {player} può dare multe per un’abitudine fastidiosa. Quale?"
          da: "{player} må i én dag give folk bøder for én irriterende vane. Hvilken?"
      - text:
          en: "{player} joins a police line-up just to make up the numbers, and gets picked. Now what?"
          it: "Il testimone indica proprio {player}, che era tra i sospettati solo per fare numero. E adesso?"
          da: "{player} er kun fyld i politiets række af mistænkte, men bliver udpeget af vidnet. Hvad nu?"
        options:
          - {en: "Shout for a lawyer", it: "Pretende un avvocato", da: "Råber på en advokat"}
          - {en: "Point at the next in line", it: "Accusa la persona accanto", da: "Peger på sidemanden"}
          - {en: "Start to feel guilty", it: "Comincia a sentirsi in colpa", da: "Begynder at føle sig skyldig"}
  - icon: "💎"
    questions:
      - text:
          en: "{player} has ten seconds to hide a diamond in the kitchen. Where does it go?"
          it: "{player} ha dieci secondi per nascondere un diamante in cucina. Dove lo mette?"
          da: "{player} har ti sekunder til at gemme en diamant i køkkenet. Hvor havner den?"
      - text:
          en: "Jewel thieves are after {player}, and every kind of vehicle is parked outside. Which does {player} take?"
          it: "I ladri di gioielli inseguono {player}, e fuori c’è ogni mezzo possibile. Su quale scappa?"
          da: "Juveltyve er efter {player}, og udenfor holder alle slags køretøjer. Hvilket snupper {player}?"
      - text:
          en: "{player} finds a diamond ring in the pocket of a second-hand coat. What now?"
          it: "{player} trova un anello di diamanti nella tasca di un cappotto usato. Che fa?"
          da: "{player} finder en diamantring i lommen på en genbrugsfrakke. Hvad nu?"
        options:
          - {en: "Track down the owner", it: "Rintraccia chi l’ha perso", da: "Opsporer ejeren"}
          - {en: "Keep it: it came with the coat", it: "Lo tiene: era compreso nel prezzo", da: "Beholder den: Den fulgte jo med"}
          - {en: "Go back for more coats", it: "Torna a comprare altri cappotti", da: "Går tilbage efter flere frakker"}
  - icon: "🌙"
    questions:
      - text:
          en: "Two in the morning, and {player} wakes up starving. What does {player} eat?"
          it: "Alle due di notte {player} si sveglia con una fame da lupi. Che cosa mangia?"
          da: "Klokken to om natten vågner {player} og er hundesulten. Hvad bliver der spist?"
      - text:
          en: "{player} never needs to sleep again. What does {player} spend the nights doing?"
          it: "{player} non ha più bisogno di dormire. Come passa le notti?"
          da: "{player} behøver aldrig mere at sove. Hvad går nætterne med?"
      - text:
          en: "On the night train, the stranger in the next bunk snores like a tractor. What does {player} do?"
          it: "Sul treno notturno, il vicino di cuccetta russa come un trattore. Che fa {player}?"
          da: "I nattoget snorker en fremmed i nabokøjen som en traktor. Hvad gør {player}?"
        options:
          - {en: "Throw a pillow, then act asleep", it: "Tira un cuscino e finge di dormire", da: "Kaster en pude og spiller sovende"}
          - {en: "Wake the tractor politely", it: "Sveglia il trattore con garbo", da: "Vækker høfligt traktoren"}
          - {en: "Lie there fuming until dawn", it: "Rosica in silenzio fino all’alba", da: "Ligger og koger til daggry"}
  - icon: "✂️"
    questions:
      - text:
          en: "{player} loses a bet and has to get a wild new hair colour. Which?"
          it: "{player} perde una scommessa e deve tingersi i capelli di un colore assurdo. Quale?"
          da: "{player} taber et væddemål og skal farve håret i en vild farve. Hvilken?"
      - text:
          en: "A film studio will make {player} any costume for tonight’s party. Who or what does {player} go as?"
          it: "Uno studio di Hollywood offre a {player} un costume per Carnevale. Da cosa si traveste?"
          da: "{player} må låne et hvilket som helst kostume i Hollywood. Hvad klæder {player} sig ud som?"
      - text:
          en: "The hairdresser holds up the mirror. It’s a disaster. What does {player} do?"
          it: "Il parrucchiere porge lo specchio: è un disastro. Che fa {player}?"
          da: "Frisøren holder spejlet op. Det er en katastrofe. Hvad gør {player}?"
        options:
          - {en: "Say “Lovely!” and go hat shopping", it: "Dice “Perfetto!” e compra un cappello", da: "Siger “Flot!” og køber en hue"}
          - {en: "Stay put until it’s fixed", it: "Non si alza finché non rimedia", da: "Bliver siddende, til det er rettet"}
          - {en: "Wear it as the latest fashion", it: "Lo spaccia per l’ultima moda", da: "Kalder det den nyeste mode"}
  - icon: "🌶️"
    questions:
      - text:
          en: "{player} must enter an eating contest, but may choose the food. What is it?"
          it: "{player} deve partecipare a una gara a chi mangia di più, ma sceglie il cibo. Quale?"
          da: "{player} skal med i en spisekonkurrence, men må selv vælge maden. Hvad bliver det?"
      - text:
          en: "The plumber offers {player} a third kitchen tap, for any drink at all. What comes out?"
          it: "L’idraulico offre a {player} un rubinetto in più, con una bevanda a scelta. Che cosa ne esce?"
          da: "{player} kan få en ekstra hane i køkkenet med en valgfri drik. Hvad kommer der ud af den?"
      - text:
          en: "{player} has boasted about loving spicy food. The first bite is pure lava. What now?"
          it: "{player} si vanta di reggere il piccante, ma il primo boccone è lava pura. Che fa?"
          da: "{player} har pralet af at kunne tåle stærk mad. Første bid er ren lava. Hvad nu?"
        options:
          - {en: "Finish it, in tears", it: "Finisce tutto, in lacrime", da: "Spiser op med tårer i øjnene"}
          - {en: "Beg for milk", it: "Implora un bicchiere di latte", da: "Trygler om mælk"}
          - {en: "Generously offer it round", it: "Insiste perché assaggino tutti", da: "Byder gavmildt de andre på resten"}
  - icon: "⚙️"
    questions:
      - text:
          en: "{player} can make one invention vanish, as if it had never existed. Which?"
          it: "{player} può far sparire un’invenzione, come se non fosse mai esistita. Quale?"
          da: "{player} kan få én opfindelse til at forsvinde, som om den aldrig havde eksisteret. Hvilken?"
      - text:
          en: "{player} is moving to a cabin with one socket, and no phones allowed. What gets plugged in?"
          it: "{player} va a vivere in una baita con una sola presa, e niente telefoni. Che cosa ci attacca?"
          da: "{player} flytter i en hytte med én stikkontakt og mobilforbud. Hvad bliver sat i stikket?"
      - text:
          en: "{player} has built a flying bicycle. In theory, it works. Who does {player} send up first?"
          it: "{player} ha costruito una bici volante. In teoria funziona. A chi tocca il primo volo?"
          da: "{player} har bygget en flyvende cykel. I teorien virker den. Hvem får den første tur?"
        options:
          - {en: "The inventor, of course", it: "A chi l’ha inventata, ovvio", da: "Opfinderen selv, naturligvis"}
          - {en: "A trusting friend", it: "A un amico che si fida troppo", da: "En godtroende ven"}
          - {en: "A watermelon in a helmet", it: "A un’anguria con il casco", da: "En vandmelon med hjelm"}
  - icon: "📵"
    questions:
      - text:
          en: "{player} must delete every app but one. Which survives?"
          it: "{player} deve cancellare tutte le app tranne una. Quale si salva?"
          da: "{player} skal slette alle apps på nær én. Hvilken overlever?"
      - text:
          en: "The internet shuts down for good in five minutes. What does {player} rush to download?"
          it: "Tra cinque minuti internet chiude per sempre. Che cosa corre a scaricare {player}?"
          da: "Internettet lukker for altid om fem minutter. Hvad skynder {player} sig at downloade?"
      - text:
          en: "{player} drops a brand-new phone down a festival toilet. What happens next?"
          it: "A un festival, {player} fa cadere il telefono nuovo nel bagno chimico. Che fa?"
          da: "{player} taber sin splinternye telefon i et festivaltoilet. Hvad sker der så?"
        options:
          - {en: "Roll up a sleeve", it: "Si rimbocca una manica", da: "Smøger ærmet op"}
          - {en: "Pay someone else to fish", it: "Paga qualcuno per ripescarlo", da: "Betaler en anden for at fiske"}
          - {en: "Hold a minute’s silence", it: "Osserva un minuto di silenzio", da: "Holder et minuts stilhed"}
  - icon: "🚐"
    questions:
      - text:
          en: "{player} is lent a camper van for the whole summer. Which city does {player} head for?"
          it: "Prestano a {player} un camper per tutta l’estate. Verso quale città parte?"
          da: "{player} låner en autocamper hele sommeren. Hvilken by sætter {player} kursen mod?"
      - text:
          en: "A two-minute stop at a petrol station. What does {player} come back to the car with?"
          it: "Sosta di due minuti all’autogrill. Con che cosa torna in macchina {player}?"
          da: "To minutters stop på en tankstation. Hvad kommer {player} tilbage til bilen med?"
      - text:
          en: "The satnav insists on a muddy track through a field of cows. What does {player} do?"
          it: "Il navigatore insiste: si passa per un sentiero fangoso tra le mucche. Che fa {player}?"
          da: "GPS’en insisterer på et mudret hjulspor over en mark med køer. Hvad gør {player}?"
        options:
          - {en: "Trust it, cows and all", it: "Si fida, mucche comprese", da: "Stoler på den, køer eller ej"}
          - {en: "Turn round and follow a hunch", it: "Torna indietro e va a intuito", da: "Vender om og følger sin næse"}
          - {en: "Stop and ask the farmer", it: "Si ferma e chiede al contadino", da: "Standser og spørger landmanden"}
  - icon: "🍎"
    questions:
      - text:
          en: "{player} has to share a flat with a cartoon character. Who does {player} choose?"
          it: "{player} deve dividere casa con un personaggio dei cartoni. Chi sceglie?"
          da: "{player} skal dele lejlighed med en tegnefilmsfigur. Hvem bliver det?"
      - text:
          en: "{player} may keep one object from a film or a book, and it really works. Which?"
          it: "{player} può tenersi un oggetto di un film o di un libro, e funziona davvero. Quale?"
          da: "{player} må beholde én ting fra en film eller en bog, og den virker. Hvad vælger {player}?"
      - text:
          en: "In a fairy-tale forest, a sweet old lady offers {player} a very shiny apple. What does {player} do?"
          it: "Nel bosco delle fiabe, una dolce vecchina offre a {player} una mela lucidissima. Che fa {player}?"
          da: "I eventyrskoven byder en sød gammel dame {player} på et meget blankt æble. Hvad gør {player}?"
        options:
          - {en: "Take a bite, to be polite", it: "Dà un morso, per educazione", da: "Tager en bid af høflighed"}
          - {en: "Say “You first”", it: "Risponde “Prima lei”", da: "Siger “Efter dig”"}
          - {en: "Save it for an enemy", it: "La tiene da parte per un nemico", da: "Gemmer det til en fjende"}
  - icon: "🌱"
    questions:
      - text:
          en: "{player} can plant a tree that grows anything but money. What hangs from it?"
          it: "{player} può piantare un albero su cui cresce di tutto, tranne i soldi. Che cosa ci fa crescere?"
          da: "{player} kan plante et træ, hvor alt undtagen penge kan gro. Hvad hænger der på det?"
      - text:
          en: "{player} may borrow one world-famous landmark to put in the garden. Which?"
          it: "{player} può prendere in prestito un monumento famoso da mettere in giardino. Quale?"
          da: "{player} må låne én verdensberømt seværdighed og stille den i haven. Hvilken?"
      - text:
          en: "The neighbour’s prize pumpkin has grown through the fence. What does {player} do with it?"
          it: "La zucca da concorso del vicino ha sconfinato nell’orto di {player}. Che fa {player}?"
          da: "Naboens præmiegræskar er vokset gennem hækken og ind til {player}. Hvad gør {player}?"
        options:
          - {en: "Roll it back home", it: "La fa rotolare a casa sua", da: "Triller det hjem igen"}
          - {en: "Make soup", it: "Ci fa un risotto", da: "Laver suppe"}
          - {en: "Enter it in the show", it: "La iscrive al concorso a suo nome", da: "Stiller selv op med det"}
