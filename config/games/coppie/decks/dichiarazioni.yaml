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
  - level: friendly
    symbol: "🌹"
    text:
      en: "{chosen}, you are the moment when the train comes out of the tunnel and there’s the sea."
      it: "{chosen}, sei il momento in cui il treno esce dalla galleria e c’è il mare."
      da: "{chosen}, du er det øjeblik, hvor man når op over klitten og kan se havet."
  - level: friendly
    symbol: "🌹"
    text:
      en: "You walked past a field of sunflowers, {chosen}. The sun is still waiting for them to turn back."
      it: "Quando passi tu, {chosen}, i girasoli si voltano, e il sole ci resta malissimo."
      da: "Du gik forbi en mark med solsikker, {chosen}. Solen venter stadig på, at de vender sig om igen."
  - level: friendly
    symbol: "🌹"
    text:
      en: "If you hung in the Uffizi, {chosen}, Venus would climb out of that shell and join the queue."
      it: "Se ti esponessero agli Uffizi, {chosen}, la Venere scenderebbe dalla conchiglia per mettersi in fila."
      da: "Hang du på Louvre, {chosen}, ville Mona Lisa kravle ud af rammen og stille sig i kø."
  - level: friendly
    symbol: "🌹"
    text:
      en: "You are the song on the car radio, {chosen}, that keeps me sitting there after I’ve parked."
      it: "Sei la canzone che mi fa restare in macchina anche dopo aver parcheggiato, {chosen}."
      da: "Du er den sang i bilradioen, {chosen}, som får mig til at blive siddende, når jeg har parkeret."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I walk you home by the longest way, {chosen}, and pretend I have no sense of direction."
      it: "Ti accompagno a casa per la strada più lunga, {chosen}, e do la colpa al mio senso dell’orientamento."
      da: "Jeg følger dig hjem ad den længste vej, {chosen}, og giver min stedsans skylden."
  - level: friendly
    symbol: "🌹"
    text:
      en: "Dante went through hell for someone who said hello in the street. You’ve talked to me, {chosen}. Imagine."
      it: "Dante si è fatto tutto l’Inferno per un saluto. Tu mi hai perfino parlato, {chosen}: fai un po’ i conti."
      da: "Dante gik gennem Helvede for en, der hilste på gaden. Du har ligefrem talt med mig, {chosen}. Så kan du selv regne resten ud."
  - level: friendly
    symbol: "🌹"
    text:
      en: "On a dark street in November, {chosen}, you are the window with the light on."
      it: "In una via buia di novembre, {chosen}, tu sei la finestra accesa."
      da: "På en mørk vej i november er du vinduet med lys i, {chosen}."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I held a seashell to my ear, {chosen}. Even the sea was going on about you."
      it: "Ho accostato una conchiglia all’orecchio, {chosen}. Pure il mare non fa che parlare di te."
      da: "Jeg holdt en konkylie op til øret, {chosen}. Selv havet snakkede kun om dig."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I threw a coin in the Trevi Fountain, {chosen}. Never mind Rome: I asked to come back to this sofa."
      it: "Ho buttato una moneta nella fontana di Trevi, {chosen}. Altro che Roma: ho chiesto di tornare su questo divano."
      da: "Jeg kastede en mønt i Trevifontænen, {chosen}. Skidt med Rom: Jeg ønskede mig tilbage til denne sofa."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I told a rose I’d be comparing it to you, {chosen}. It has asked for a week to get ready."
      it: "Ho detto a una rosa che l’avrei paragonata a te, {chosen}. Ha chiesto una settimana per prepararsi."
      da: "Jeg fortalte en rose, at jeg ville sammenligne den med dig, {chosen}. Den har bedt om en uge til at gøre sig klar."
  - level: friendly
    symbol: "🌹"
    text:
      en: "{chosen}, you could make a Tuesday in February feel like the last day of school."
      it: "{chosen}, con te un martedì di febbraio sembra l’ultimo giorno di scuola."
      da: "{chosen}, du kan få en tirsdag i februar til at føles som første dag i sommerferien."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I have shared silences with many people, {chosen}. Yours are the only ones I’d like to hear again."
      it: "Di silenzi ne ho sentiti tanti, {chosen}. Solo dei tuoi chiederei il bis."
      da: "Jeg har tiet sammen med mange, {chosen}. Kun din tavshed vil jeg gerne høre igen."
  - level: friendly
    symbol: "🌹"
    text:
      en: "I’d stand under your balcony in any weather, {chosen}. If you live on the ground floor, I’ll crouch."
      it: "Starei sotto il tuo balcone con qualsiasi tempo, {chosen}. Se abiti al pianterreno, mi accuccio."
      da: "Jeg vil stå under din balkon i al slags vejr, {chosen}. Bor du i stuen, sætter jeg mig på hug."
  - level: friendly
    symbol: "🌹"
    text:
      en: "When I tell the story of my life, {chosen}, you’re where I say, “Wait, this is the good part.”"
      it: "Quando racconto la mia vita, {chosen}, tu sei il punto in cui dico: «Aspetta, ora viene il bello»."
      da: "Når jeg fortæller mit livs historie, {chosen}, er du der, hvor jeg siger: “Vent, nu kommer det gode.”"
  - level: friendly
    symbol: "🌹"
    text:
      en: "I’m no good with words, {chosen}, so picture a dog hearing the key in the door. That’s me when you arrive."
      it: "Con le parole non ci so fare, {chosen}. Hai presente un cane che sente la chiave nella porta? Ecco, io quando arrivi tu."
      da: "Jeg er ikke god med ord, {chosen}, men tænk på en hund, der hører nøglen i døren. Sådan har jeg det, når du kommer."
  - level: friendly
    symbol: "🍕"
    text:
      en: "{chosen}, you are the bit of chocolate at the very bottom of the cone."
      it: "{chosen}, sei la punta di cioccolato in fondo al cono."
      da: "{chosen}, du er klumpen af chokolade i bunden af isvaflen."
  - level: friendly
    symbol: "🍕"
    text:
      en: "If you order badly and I order well, {chosen}, I’ll swap plates and say I wanted yours all along."
      it: "Se tu ordini male e io bene, {chosen}, scambio i piatti e giuro che volevo proprio il tuo."
      da: "Hvis du bestiller forkert og jeg rigtigt, {chosen}, bytter jeg tallerken og påstår, at jeg hellere ville have din."
  - level: friendly
    symbol: "🍕"
    text:
      en: "I will peel your clementines, {chosen}, and take off every one of the little white strings."
      it: "Ti sbuccerò i mandarini, {chosen}, e toglierò anche tutti i filini bianchi."
      da: "Jeg vil pille dine klementiner, {chosen}, og fjerne hver eneste af de små hvide tråde."
  - level: friendly
    symbol: "🍕"
    text:
      en: "In a world of biscuit tins full of sewing things, {chosen}, you are the one with biscuits in it."
      it: "In un mondo di scatole di biscotti piene di aghi e filo, {chosen}, tu sei quella con dentro i biscotti."
      da: "I en verden af kagedåser fulde af sygrej, {chosen}, er du den, der faktisk er småkager i."
  - level: friendly
    symbol: "🍕"
    text:
      en: "I’m often too full for more people, {chosen}. But you are like pudding: there’s a separate stomach."
      it: "Della gente mi sazio in fretta, {chosen}. Ma tu sei come il dolce: un posticino si trova sempre."
      da: "Jeg bliver hurtigt mæt af mennesker, {chosen}. Men du er som dessert: Dig er der altid plads til."
  - level: friendly
    symbol: "🍕"
    text:
      en: "An avocado is perfect for about a quarter of an hour, {chosen}. How do you keep it up all year?"
      it: "Un avocado è perfetto per un quarto d’ora al massimo, {chosen}. Tu come fai a esserlo tutto l’anno?"
      da: "En avocado er perfekt i cirka et kvarter, {chosen}. Hvordan holder du den kørende hele året?"
  - level: friendly
    symbol: "🍕"
    text:
      en: "You could snap the spaghetti in half, {chosen}, and I would tell the court it was already broken."
      it: "Potresti spezzare gli spaghetti, {chosen}, e in tribunale giurerei che erano già rotti."
      da: "Du kunne knække spaghettien midt over, {chosen}, og jeg ville sværge i retten på, at den var sådan i forvejen."
  - level: friendly
    symbol: "🍕"
    text:
      en: "I keep opening the fridge without knowing what I’m looking for. I now think it’s you, {chosen}."
      it: "Continuo ad aprire il frigo senza sapere cosa cerco. Comincio a pensare che sia tu, {chosen}."
      da: "Jeg åbner hele tiden køleskabet uden at vide, hvad jeg leder efter. Jeg tror efterhånden, det er dig, {chosen}."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Without you I’m a rice cake, {chosen}: perfectly adequate, and nobody’s idea of a party."
      it: "Senza di te sono una galletta di riso, {chosen}: non faccio male a nessuno, ma che tristezza."
      da: "Uden dig er jeg en riskiks, {chosen}: ganske fornuftig, men ingen fest."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Pass me your olives, your crusts and your raisins, {chosen}. Between us we make one perfect dinner guest."
      it: "Passami i canditi, l’uvetta e i bordi della pizza, {chosen}. In due facciamo un ospite perfetto."
      da: "Giv mig dine oliven, dine skorper og dine rosiner, {chosen}. Tilsammen er vi én perfekt middagsgæst."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Catch so much as a sniffle, {chosen}, and I’ll be at your door with enough soup for eleven."
      it: "Al tuo primo starnuto, {chosen}, mi trovi alla porta con brodo per undici persone."
      da: "Du skal bare snøfte én gang, {chosen}, så står jeg ved din dør med hønsekødssuppe til elleve."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Saying goodbye to you is like cutting hot pizza, {chosen}: I’m halfway down the street and still attached."
      it: "Salutarti è come staccare una fetta di pizza, {chosen}: sono già in fondo alla via e la mozzarella fila ancora."
      da: "At sige farvel til dig er som at tage et stykke pizza, {chosen}: Jeg er nede ad gaden, og osten hænger stadig fast."
  - level: friendly
    symbol: "🍕"
    text:
      en: "Michelin gives three stars to anything worth a special journey. {chosen}, I’d change buses twice."
      it: "La Michelin dà tre stelle a ciò che vale il viaggio. Per te, {chosen}, prenderei anche il bus sostitutivo."
      da: "Michelin giver tre stjerner til det, der er en rejse værd. For dig, {chosen}, tog jeg gerne togbussen."
  - level: friendly
    symbol: "🍕"
    text:
      en: "I have a secret drawer with the good chocolate in it, {chosen}. Second one down, behind the tea towels."
      it: "Ho un nascondiglio segreto per il cioccolato buono, {chosen}. Secondo cassetto, dietro gli strofinacci."
      da: "Jeg har et hemmeligt gemmested til den gode chokolade, {chosen}. Anden skuffe, bag viskestykkerne."
  - level: friendly
    symbol: "🍕"
    text:
      en: "{chosen}, you are like a good stew: it hardly seems possible, but you’re even better the next day."
      it: "{chosen}, sei come la parmigiana: sembra impossibile, ma il giorno dopo sei ancora meglio."
      da: "{chosen}, du er som en god gryderet: Man tror, det er løgn, men du er endnu bedre dagen efter."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Astronauts say you can’t see the Great Wall from space, {chosen}. They did ask whose smile that was."
      it: "Gli astronauti dicono che dallo spazio la Muraglia cinese non si vede, {chosen}. Però chiedono di chi è quel sorriso."
      da: "Astronauterne siger, at man ikke kan se Den Kinesiske Mur fra rummet, {chosen}. Men de spurgte, hvem det var, der smilede."
  - level: friendly
    symbol: "🌙"
    text:
      en: "With a time machine I could see the dinosaurs, {chosen}. I’d use it to start this evening again."
      it: "Con la macchina del tempo potrei vedere i dinosauri, {chosen}. La userei per ricominciare questa serata."
      da: "Med en tidsmaskine kunne jeg se dinosaurerne, {chosen}. Jeg ville bruge den til at begynde forfra på i aften."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I tried counting sheep, {chosen}, but I mentioned you, and now they all sit on the fence wanting details."
      it: "Ho provato a contare le pecore, {chosen}, ma ho fatto il tuo nome e ora non saltano più: vogliono i dettagli."
      da: "Jeg prøvede at tælle får, {chosen}, men kom til at nævne dig. Nu hænger de over hegnet og vil høre mere."
  - level: friendly
    symbol: "🌙"
    text:
      en: "We’re all made of stardust, {chosen}, but somebody clearly saved the good jar for you."
      it: "Siamo polvere di stelle, {chosen}, ma per te hanno aperto il barattolo buono."
      da: "Vi er alle lavet af stjernestøv, {chosen}, men til dig har de åbnet det gode glas."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I’d be your Pluto, {chosen}: not officially on the list, but still going faithfully round."
      it: "Sarò il tuo Plutone, {chosen}: anche se mi togli dalla lista, continuo a girarti intorno."
      da: "Jeg vil være din Pluto, {chosen}: Selv om du stryger mig af listen, kredser jeg trofast videre."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Einstein needed years to prove that time is relative. One evening with you would have done it, {chosen}."
      it: "Einstein ci ha messo anni a capire che il tempo è relativo. Bastava una serata con te, {chosen}."
      da: "Einstein brugte år på at vise, at tiden er relativ. Én aften med dig havde været nok, {chosen}."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I’ve been to the end of the rainbow, {chosen}. There’s no gold, just a note with your address on it."
      it: "Ho visto dove finisce l’arcobaleno, {chosen}. Niente oro: solo un biglietto col tuo indirizzo."
      da: "Jeg har været for enden af regnbuen, {chosen}. Der er intet guld, kun en seddel med din adresse."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Seven months to Mars in a tin can, {chosen}, and I’d still ask for the seat next to yours."
      it: "Sette mesi in una scatoletta per arrivare su Marte, {chosen}, e chiederei comunque il posto accanto al tuo."
      da: "Syv måneder til Mars i en konservesdåse, {chosen}, og jeg ville stadig bede om pladsen ved siden af dig."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Send me your nightmares, {chosen}. I’ll sit the exam in my pyjamas, and you can have my one about flying."
      it: "Passami i tuoi incubi, {chosen}. La maturità in pigiama la rifaccio io, tu prendi il mio sogno in cui si vola."
      da: "Giv mig dine mareridt, {chosen}. Jeg går til eksamen i nattøj, og du får min drøm om at flyve."
  - level: friendly
    symbol: "🌙"
    text:
      en: "They say the universe is expanding, {chosen}. Naturally. I’d be swelling with pride too, if I’d made you."
      it: "Dicono che l’universo si espande, {chosen}. Per forza: ha fatto te, e si gonfia d’orgoglio."
      da: "Man siger, at universet udvider sig, {chosen}. Klart. Jeg ville også svulme af stolthed, hvis jeg havde lavet dig."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I have my head in the clouds, {chosen}, and I can report that three of them look like you. The rest are working on it."
      it: "Ho la testa tra le nuvole, {chosen}, e confermo che tre somigliano a te. Le altre ci stanno lavorando."
      da: "Jeg har hovedet oppe i skyerne, {chosen}, og kan oplyse, at tre af dem ligner dig. Resten øver sig."
  - level: friendly
    symbol: "🌙"
    text:
      en: "The fortune teller turned over one card, {chosen}, pointed at you and gave me my money back: too easy."
      it: "La cartomante ha girato una carta, {chosen}, ha indicato te e mi ha ridato i soldi: troppo facile."
      da: "Spåkonen vendte ét kort, {chosen}, pegede på dig og gav mig pengene tilbage. Det var for let."
  - level: friendly
    symbol: "🌙"
    text:
      en: "In my next life I may be a snail, {chosen}. Tell me where you’ll be, and I’ll set off early."
      it: "Nella prossima vita potrei essere una lumaca, {chosen}. Dimmi dove sarai, che parto per tempo."
      da: "I mit næste liv bliver jeg måske en snegl, {chosen}. Sig, hvor du er, så tager jeg af sted i god tid."
  - level: friendly
    symbol: "🌙"
    text:
      en: "I’ve bought you a black hole, {chosen}. It takes Mondays, bills and things you said at fifteen."
      it: "Ti ho comprato un buco nero, {chosen}. Puoi buttarci i lunedì, le bollette e le figuracce delle medie."
      da: "Jeg har købt et sort hul til dig, {chosen}. Det tager mandage, regninger og alt, hvad du sagde som femtenårig."
  - level: friendly
    symbol: "🌙"
    text:
      en: "Sailors have the North Star, {chosen}. I just listen for your laugh and head that way."
      it: "I marinai hanno la Stella Polare, {chosen}. Io sento dove ridi e faccio rotta da quella parte."
      da: "Søfolk har Nordstjernen, {chosen}. Jeg lytter bare efter din latter og sætter kursen derefter."
  - level: friendly
    symbol: "🔧"
    text:
      en: "My phone is on three per cent, {chosen}, and yours is on forty. Take the charger."
      it: "Io sono al tre per cento, {chosen}, e tu al quaranta. Prendi pure il caricatore."
      da: "Jeg har tre procent strøm, {chosen}, og du har fyrre. Tag du bare opladeren."
  - level: friendly
    symbol: "🔧"
    text:
      en: "I would help you move house, {chosen}. Fifth floor, no lift. I know about the piano."
      it: "Ti aiuterei a traslocare, {chosen}. Quinto piano, senza ascensore. So del pianoforte."
      da: "Jeg vil gerne hjælpe dig med at flytte, {chosen}. Femte sal uden elevator. Jeg ved godt det med klaveret."
  - level: friendly
    symbol: "🔧"
    text:
      en: "When you ring, {chosen}, I pick up. I don’t even wait for it to stop and then send a message."
      it: "Quando chiami tu, {chosen}, io rispondo. Non aspetto nemmeno che smetta di squillare per scriverti «dimmi»."
      da: "Når du ringer, {chosen}, tager jeg den. Jeg venter ikke engang, til den er færdig, og skriver “hvad så?”"
  - level: friendly
    symbol: "🔧"
    text:
      en: "Tell me the same story as often as you like, {chosen}. I’ll gasp in the right place every time."
      it: "Raccontami pure sempre lo stesso aneddoto, {chosen}. Mi stupirò ogni volta al punto giusto."
      da: "Fortæl bare den samme historie igen og igen, {chosen}. Jeg skal nok gispe det rigtige sted hver gang."
  - level: friendly
    symbol: "🔧"
    text:
      en: "When you forget somebody’s name, {chosen}, I’ll introduce myself first so that they have to say it."
      it: "Quando non ricordi un nome, {chosen}, mi presento io al volo, così quella persona è costretta a dirlo."
      da: "Når du har glemt, hvad nogen hedder, {chosen}, skynder jeg mig at præsentere mig, så de selv må sige det."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Take the window seat, {chosen}. I’ll have the middle one, and I renounce all claim to the armrest."
      it: "Prendi il finestrino, {chosen}. Io sto nel posto in mezzo e rinuncio a ogni diritto sul bracciolo."
      da: "Tag vinduespladsen, {chosen}. Jeg tager den i midten og frasiger mig ethvert krav på armlænet."
  - level: friendly
    symbol: "🔧"
    text:
      en: "I will be your parents’ technical support, {chosen}. Including the printer."
      it: "Farò io l’assistenza tecnica ai tuoi, {chosen}. Stampante compresa."
      da: "Jeg vil være it-support for dine forældre, {chosen}. Også printeren."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Go on holiday, {chosen}. I’ll water your plants, and any that die will be replaced by an identical twin."
      it: "Parti pure, {chosen}. Alle piante penso io, e se una muore ne troverai una identica senza saperlo mai."
      da: "Tag bare på ferie, {chosen}. Jeg vander dine planter, og går en ud, køber jeg en magen til uden at sige noget."
  - level: friendly
    symbol: "🔧"
    text:
      en: "While you parallel park, {chosen}, I will turn down the radio, look away and never speak of it."
      it: "Mentre parcheggi, {chosen}, abbasso la radio, guardo altrove e non conto le manovre."
      da: "Når du parallelparkerer, {chosen}, skruer jeg ned for radioen, kigger væk og nævner det aldrig siden."
  - level: friendly
    symbol: "🔧"
    text:
      en: "I’ve made a spreadsheet of your pros and cons, {chosen}. I’m using the second column for more pros."
      it: "Ho fatto una tabella dei tuoi pro e contro, {chosen}. La seconda colonna mi è servita per finire i pro."
      da: "Jeg har lavet et regneark med dine plusser og minusser, {chosen}. Anden kolonne måtte jeg bruge til flere plusser."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Say you don’t need a jacket, {chosen}. I’ll bring a spare one, and I will not say “I told you so”."
      it: "Di’ pure che la giacca non ti serve, {chosen}. Ne porto una in più e non dirò mai «te l’avevo detto»."
      da: "Sig bare, at du ikke behøver jakke, {chosen}. Jeg tager en ekstra med og siger aldrig “hvad sagde jeg”."
  - level: friendly
    symbol: "🔧"
    text:
      en: "I’ll take forty photos until you like one, {chosen}, and I’ll lie on the pavement for the angle."
      it: "Ti faccio quaranta foto finché non te ne piace una, {chosen}, e se serve mi sdraio sul marciapiede."
      da: "Jeg tager gerne fyrre billeder, til du kan lide ét, {chosen}, og lægger mig på fortovet for vinklens skyld."
  - level: friendly
    symbol: "🔧"
    text:
      en: "Your seven-minute voice messages, {chosen}? I listen to the end. At normal speed."
      it: "I tuoi vocali da sette minuti, {chosen}? Li ascolto fino in fondo. A velocità normale."
      da: "Dine talebeskeder på syv minutter, {chosen}? Jeg hører dem til ende. I normal hastighed."
  - level: friendly
    symbol: "🔧"
    text:
      en: "If you ever have spinach in your teeth, {chosen}, I’ll tell you. If it’s too late, I’ll put some in mine."
      it: "Se hai del prezzemolo tra i denti, {chosen}, te lo dico. Se è troppo tardi, me ne metto un po’ anch’io."
      da: "Har du persille mellem tænderne, {chosen}, siger jeg det. Er det for sent, sætter jeg også noget i mine."
  - level: friendly
    symbol: "🔧"
    text:
      en: "I can find the end of the sticky tape, {chosen}, and I always fold it over for the next person. Think about it."
      it: "Io trovo sempre l’inizio dello scotch, {chosen}, e poi ci faccio pure la linguetta. Pensaci."
      da: "Jeg kan finde enden på tapen, {chosen}, og jeg bukker den altid om til den næste. Tænk over det."
