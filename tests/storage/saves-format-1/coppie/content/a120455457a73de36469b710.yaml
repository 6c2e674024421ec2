# Dichiarazioni: declarations spoken to {chosen}, who must not be able to tell whose they are.
# Symbols give the style: 🌹 poetic, 🍕 food, 🌙 dreamy and cosmic, 🔧 practical.
format: 1
cards:
  - level: friendly
    symbol: "🌹"
    text:
      en: "{chosen}, when you laugh, every shutter in the street opens to see what it’s missing."
      it: "{chosen}, quando ridi, tutte le persiane della via si aprono per non perdersi niente."
      da: "{chosen}, når du ler, slår hele gaden skodderne op for ikke at gå glip af noget."
  - level: friendly
    symbol: "🌹"
    text:
      en: "If I were a swallow, {chosen}, I’d skip Africa and spend the winter on your windowsill."
      it: "Se fossi una rondine, {chosen}, lascerei perdere l’Africa e svernerei sul tuo davanzale."
      da: "Var jeg en svale, {chosen}, droppede jeg Afrika og overvintrede i din vindueskarm."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I set out to write you a sonnet, {chosen}, but after your name the other lines looked like padding."
      it: "Volevo scriverti un sonetto, {chosen}, ma dopo il tuo nome ogni verso sembrava di troppo."
      da: "Jeg ville skrive dig en sonet, {chosen}, men efter dit navn lignede resten bare fyld."
  - level: friendly
    symbol: "🌹"
    text:
      en: "To me you are that first spring day when nobody needs a coat, {chosen}."
      it: "Per me sei quel primo giorno di primavera in cui si esce senza cappotto, {chosen}."
      da: "For mig er du den første forårsdag uden overtøj, {chosen}."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I’d name a street after you and move in, {chosen}, just to say your name whenever I’m asked where I live."
      it: "Darei il tuo nome a una via e ci andrei ad abitare, {chosen}, per dirlo ogni volta che mi chiedono dove sto."
      da: "Jeg ville opkalde en gade efter dig og flytte derhen, {chosen}, bare for at sige dit navn, når nogen spørger, hvor jeg bor."
  - level: friendly
    symbol: "🌹"
    text:
      en: "{chosen}, I lean towards you like the Tower of Pisa, and no engineer is going to fix it."
      it: "{chosen}, pendo verso di te come la torre di Pisa, e non c’è ingegnere che tenga."
      da: "{chosen}, jeg hælder mod dig som tårnet i Pisa, og ingen ingeniør får rettet mig op."
  - level: friendly
    symbol: "🍕"
    text:
      en: "{chosen}, say you’re not hungry, then eat my chips. I’ll order extra on purpose."
      it: "{chosen}, di’ pure che non hai fame e poi rubami le patatine. Ne ordino apposta il doppio."
      da: "{chosen}, sig bare, du ikke er sulten, og spis så mine fritter. Jeg bestiller ekstra med vilje."
  - level: friendly
    symbol: "🍕"
    text:
      en: "The crispy corner of the lasagne is yours, {chosen}. In fact, all four. I have nothing greater to give."
      it: "L’angolo croccante delle lasagne è tuo, {chosen}. Anzi, tutti e quattro. Di più non ho da offrire."
      da: "Lasagnens sprøde hjørne er dit, {chosen}. Ja, alle fire. Større gave har jeg ikke at give."
  - level: friendly
    symbol: "🍕"
    text:
      en: "In the great fruit salad of life, {chosen}, I push past all the melon looking for you."
      it: "Nella grande macedonia della vita, {chosen}, io scanso tutta la mela per cercare te."
      da: "I livets store slikskål, {chosen}, roder jeg forbi alt det andet for at finde dig."
  - level: friendly
    symbol: "🍕"
    text:
      en: "I’d tell you my grandmother’s secret ragù recipe, {chosen}, and accept being cut out of the will."
      it: "Ti svelerei il segreto del ragù di mia nonna, {chosen}, a costo di sparire dal testamento."
      da: "Jeg ville give dig min mormors hemmelige sovseopskrift, {chosen}, om det så kostede mig arven."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Your company is like Parmesan, {chosen}: the waiter keeps grating, and I am never going to say when."
      it: "La tua compagnia è come il parmigiano, {chosen}: il cameriere aspetta, e io non dico mai «basta»."
      da: "Dit selskab er som parmesan, {chosen}: Tjeneren river og river, og jeg siger aldrig stop."
  - level: friendly
    symbol: "🍕"
    text:
      en: "At the end of a day with you, {chosen}, I’d take a piece of bread and mop up every last minute."
      it: "Alla fine di una giornata con te, {chosen}, farei la scarpetta per non lasciarne neanche un minuto."
      da: "Efter en dag med dig, {chosen}, får jeg lyst til at slikke skålen for at få de sidste minutter med."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I saw a shooting star, {chosen}, and let someone else have it. You were already in the room."
      it: "Ho visto una stella cadente, {chosen}, e l’ho lasciata a chi ne ha bisogno. Tu eri già qui."
      da: "Jeg så et stjerneskud, {chosen}, og lod en anden få det. Du var her jo allerede."
  - level: friendly
    symbol: "🌙"
    text:
      en: "When the aliens ask me why Earth should be spared, {chosen}, I’ll just point at you."
      it: "Quando gli alieni mi chiederanno perché risparmiare la Terra, {chosen}, indicherò te."
      da: "Når rumvæsnerne spørger, hvorfor de skal skåne Jorden, {chosen}, peger jeg bare på dig."
  - level: friendly
    symbol: "🌙"
    text:
      en: "{chosen}, I’ve had a word with the moon. If it seems to follow you home, that’s my doing."
      it: "{chosen}, ho parlato con la luna. Se ti sembra che ti accompagni fino a casa, c’è il mio zampino."
      da: "{chosen}, jeg har talt med månen. Hvis den følger dig helt hjem, er det mig, der står bag."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I’ve read all twelve horoscopes, {chosen}, and I’m moving my birthday to whichever sign suits yours best."
      it: "Ho letto tutti e dodici gli oroscopi, {chosen}: cambio compleanno e prendo il segno che va d’accordo col tuo."
      da: "Jeg har læst alle tolv horoskoper, {chosen}, og flytter min fødselsdag til det tegn, der passer til dit."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Nearly fourteen billion years of universe, and I land in the same century as you. What timing, {chosen}."
      it: "Quasi quattordici miliardi di anni di universo, e mi capita proprio il tuo secolo. Che tempismo, {chosen}."
      da: "Næsten fjorten milliarder år at vælge imellem, og så rammer jeg samme århundrede som dig. Sikke en timing, {chosen}."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I’m building a castle in the air, {chosen}, and you’re getting the room with the balcony."
      it: "Sto costruendo un castello in aria, {chosen}, e la stanza col balcone è per te."
      da: "Jeg er ved at bygge et luftkastel, {chosen}, og du får værelset med altan."
  - level: friendly
    symbol: "🔧"
    text:
      en: "{chosen}, I would drive you to the airport. At five in the morning. The far airport."
      it: "{chosen}, io ti porterei all’aeroporto. Alle cinque del mattino. Quello lontano."
      da: "{chosen}, jeg ville køre dig i lufthavnen. Klokken fem om morgenen. Også den i Hamborg."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Your spiders are my spiders, {chosen}. I’ll bring the glass and the postcard."
      it: "I tuoi ragni sono i miei ragni, {chosen}. Bicchiere e cartolina li porto io."
      da: "Dine edderkopper er mine edderkopper, {chosen}. Jeg kommer med glas og postkort."
  - level: friendly
    symbol: "🔧"
    text:
      en: "For you, {chosen}, I would stay on hold to the broadband company and sing along to the music."
      it: "Per te, {chosen}, resterei in attesa col servizio clienti per tutte e quattro le stagioni di Vivaldi."
      da: "For dig, {chosen}, ville jeg sidde som nummer 87 i køen hos Skat og synge med på ventemusikken."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Poets promise the world, {chosen}. I have a box of old cables, and one of them is the one you need."
      it: "I poeti promettono il mondo, {chosen}. Io ho una scatola di vecchi cavi, e dentro c’è quello che ti serve."
      da: "Digtere lover guld og grønne skove, {chosen}. Jeg har en kasse gamle kabler, og ét af dem er det, du mangler."
  - level: friendly
    symbol: "🔧"
    text:
      en: "One look from you at a dull party, {chosen}, and I will develop a bad back and get us both out."
      it: "A una festa noiosa basta un tuo sguardo, {chosen}: fingo il colpo della strega e ce ne andiamo."
      da: "Ét blik fra dig til en kedelig fest, {chosen}, så får jeg hold i ryggen, og vi kan gå."
  - level: friendly
    symbol: "🔧"
    text:
      en: "{chosen}, I accept all your terms and conditions. And I actually read them."
      it: "{chosen}, accetto tutti i tuoi termini e condizioni. E li ho pure letti."
      da: "{chosen}, jeg accepterer alle dine vilkår og betingelser. Og jeg har faktisk læst dem."
  - level: romantic
    symbol: "🌹"
    text:
      en: "You make me feel like Venice, {chosen}: sinking a little every day, and all lit up about it."
      it: "Con te mi sento Venezia, {chosen}: affondo un po’ ogni giorno, con tutte le luci accese."
      da: "Du får mig til at føle mig som Venedig, {chosen}: Jeg synker lidt hver dag, med alle lys tændt."
  - level: romantic
    symbol: "🌹"
    text:
      en: "{chosen}, I want to see every one of your wrinkles arrive, and take the credit for the laughter lines."
      it: "{chosen}, voglio vedere arrivare ogni tua ruga, e firmare quelle del sorriso."
      da: "{chosen}, jeg vil se hver af dine rynker komme til og være skyld i dem, du får af at smile."
  - level: romantic
    symbol: "🌹"
    text:
      en: "The jasmine holds its breath all day, waiting for the evening. You are my evening, {chosen}."
      it: "Il gelsomino trattiene il fiato tutto il giorno, aspettando la sera. La mia sera sei tu, {chosen}."
      da: "Jasminen holder vejret hele dagen og venter på aftenen. Du er min aften, {chosen}."
  - level: romantic
    symbol: "🌹"
    text:
      en: "You are the book I read slowly, {chosen}, because I never want to run out of pages."
      it: "Sei il libro che leggo piano, {chosen}, per paura che le pagine finiscano."
      da: "Du er den bog, jeg læser langsomt, {chosen}, fordi jeg ikke kan bære, at siderne slipper op."
  - level: romantic
    symbol: "🍕"
    text:
      en: "I have the willpower of spaghetti, {chosen}: nine minutes with you and you can twirl me round a fork."
      it: "Ho la fermezza di uno spaghetto, {chosen}: nove minuti con te e mi puoi arrotolare sulla forchetta."
      da: "Jeg har rygrad som en spaghetti, {chosen}: Ni minutter med dig, og du kan sno mig om en gaffel."
  - level: romantic
    symbol: "🍕"
    text:
      en: "Let’s both have the garlic, {chosen}, so that nobody else will come near us for the rest of our lives."
      it: "Prendiamo aglio e olio per due, {chosen}, così il mondo ci lascia in pace per tutta la vita."
      da: "Lad os begge tage ekstra hvidløg, {chosen}, så vi får hinanden for os selv resten af livet."
  - level: romantic
    symbol: "🍕"
    text:
      en: "My love is a sourdough starter, {chosen}: feed it a spoonful a day and it will take over the house."
      it: "Il mio amore è lievito madre, {chosen}: dagli un cucchiaio al giorno e ti invade la casa."
      da: "Min kærlighed er en surdej, {chosen}: Giv den en skefuld om dagen, og den overtager hele huset."
  - level: romantic
    symbol: "🍕"
    text:
      en: "{chosen}, you walk in and my heart does what the moka pot does: grumbles, trembles and overflows."
      it: "{chosen}, entri tu e il mio cuore fa come la moka: borbotta, trema e trabocca."
      da: "{chosen}, du træder ind, og mit hjerte gør som mælk i en gryde: Ét sekund, og det koger over."
  - level: romantic
    symbol: "🌙"
    text:
      en: "In every parallel universe I love you, {chosen}. In one we’re both herons, and it’s going very well."
      it: "Ti amo in ogni universo parallelo, {chosen}. In uno siamo due aironi, e va benissimo."
      da: "Jeg elsker dig i alle parallelle universer, {chosen}. I ét af dem er vi hejrer, og det går rigtig godt."
  - level: romantic
    symbol: "🌙"
    text:
      en: "Leave your dreams unlocked tonight, {chosen}. I’ll come by at three with a rowing boat and a lantern."
      it: "Stanotte lascia i sogni socchiusi, {chosen}. Passo verso le tre, con una barca e una lanterna."
      da: "Lad drømmene stå på klem i nat, {chosen}. Jeg kommer forbi ved tretiden med en robåd og en lygte."
  - level: romantic
    symbol: "🌙"
    text:
      en: "Galileo was wrong, {chosen}. I’ve checked the figures, and everything revolves around you."
      it: "Galileo si sbagliava, {chosen}. Ho rifatto i calcoli: gira tutto intorno a te."
      da: "Galilei tog fejl, {chosen}. Jeg har regnet efter, og det hele drejer sig om dig."
  - level: romantic
    symbol: "🌙"
    text:
      en: "Saturn has all those rings and nobody to give them to. I’d only need the one, {chosen}."
      it: "Saturno ha tutti quegli anelli e non sa a chi darli. A me ne basterebbe uno, {chosen}."
      da: "Saturn har alle de ringe og ingen at give dem til. Jeg kunne nøjes med én, {chosen}."
  - level: romantic
    symbol: "🔧"
    text:
      en: "Put your freezing feet on my calves, {chosen}, every winter for life. I’ll only scream a little."
      it: "Metti pure i piedi gelati sui miei polpacci, {chosen}, ogni inverno della vita. Urlerò pianissimo."
      da: "Sæt bare dine iskolde fødder på mine lægge, {chosen}, hver vinter livet ud. Jeg skriger kun lidt."
  - level: romantic
    symbol: "🔧"
    text:
      en: "Pick any series, {chosen}, and I swear never to watch an episode without you. Not even the titles."
      it: "Scegli una serie, {chosen}: giuro che non guarderò mai una puntata senza di te. Nemmeno la sigla."
      da: "Vælg en serie, {chosen}, så sværger jeg, at jeg aldrig ser et afsnit uden dig. Ikke engang introen."
  - level: romantic
    symbol: "🔧"
    text:
      en: "Think of my love as a mortgage, {chosen}: it runs for decades, and the interest only goes up."
      it: "Il mio amore è un mutuo a vita, {chosen}: zero spese, e l’interesse non fa che crescere."
      da: "Min kærlighed er fastforrentet, {chosen}: Den løber hele livet, og du får afdragsfrihed."
  - level: romantic
    symbol: "🔧"
    text:
      en: "I want to grow old with you, {chosen}, and tell you your glasses are on your head."
      it: "Voglio invecchiare con te, {chosen}, e dirti ogni giorno che gli occhiali li hai in testa."
      da: "Jeg vil blive gammel med dig, {chosen}, og hver dag fortælle dig, at brillerne sidder i panden."
  - level: daring
    symbol: "🌹"
    text:
      en: "{chosen}, I have a poem that can only be recited against your neck. It has a great many verses."
      it: "{chosen}, so una poesia che si può recitare solo sul tuo collo. Ha moltissime strofe."
      da: "{chosen}, jeg kan et digt, som kun kan fremsiges mod din hals. Det har rigtig mange vers."
  - level: daring
    symbol: "🌹"
    text:
      en: "From a distance I look calm. So does Vesuvius. Come a little closer, {chosen}."
      it: "Da lontano sembro l’immagine della calma. Anche il Vesuvio. Avvicinati un po’, {chosen}."
      da: "På afstand virker jeg rolig. Det gør Vesuv også. Kom lidt tættere på, {chosen}."
  - level: daring
    symbol: "🍕"
    text:
      en: "Have dinner with me, {chosen}. I should warn you that it ends with breakfast."
      it: "Ti invito a cena, {chosen}. Ti avverto: l’ultima portata è la colazione."
      da: "Jeg giver middag, {chosen}. Du skal bare vide, at sidste ret er morgenmad."
  - level: daring
    symbol: "🍕"
    text:
      en: "I look at you the way I look at a gelato in August, {chosen}: something must be done, and quickly."
      it: "Ti guardo come si guarda un gelato ad agosto, {chosen}: qui bisogna agire, e in fretta."
      da: "Jeg ser på dig som på en softice i juli, {chosen}: Her må handles, og det skal være nu."
  - level: daring
    symbol: "🌙"
    text:
      en: "Come to the North Pole with me, {chosen}. The night lasts six months, and I have plans for all of it."
      it: "Vieni al Polo Nord con me, {chosen}. La notte dura sei mesi, e a me bastano appena."
      da: "Tag med mig til Nordpolen, {chosen}. Natten varer et halvt år, og jeg har planer for det hele."
  - level: daring
    symbol: "🌙"
    text:
      en: "I told Mars what goes through my mind when I look at you, {chosen}. It used to be the white planet."
      it: "Ho confidato a Marte cosa penso quando ti guardo, {chosen}. Prima era un pianeta bianco."
      da: "Jeg har fortalt Mars, hvad jeg tænker, når jeg ser dig, {chosen}. Før var den en hvid planet."
  - level: daring
    symbol: "🔧"
    text:
      en: "{chosen}, turn the heating off. I have a proposal that cuts the bill and steams up the windows."
      it: "{chosen}, spegni i termosifoni. Ho una proposta che taglia la bolletta e appanna i vetri."
      da: "{chosen}, sluk for radiatoren. Jeg har et forslag, der sænker varmeregningen og får ruderne til at dugge."
  - level: daring
    symbol: "🔧"
    text:
      en: "Leave the flat-pack bed to me, {chosen}. I’ll tighten every screw twice. I have my reasons."
      it: "A montare il letto ci penso io, {chosen}, e stringo ogni vite due volte. Ho i miei motivi."
      da: "Jeg samler gerne sengen, {chosen}, og efterspænder hver eneste skrue. Jeg har mine grunde."
