# Penitenze: forfeits that the couple performs. No card asks for a kiss.
# Every card names {holder} and {partner}. A time written as "20 seconds" brings a countdown.
format: 1
cards:
  - level: friendly
    icon: "🔑"
    text:
      en: "{holder} has lost the keys. {partner} is sitting on them. Sing it as the finale of a tragic opera: you have 20 seconds."
      it: "{holder} non trova le chiavi. {partner} le ha in tasca da ore. Cantate la scena come il finale di un’opera tragica: avete 20 secondi."
      da: "{holder} kan ikke finde nøglerne. {partner} sidder på dem. Syng det som finalen i en tragisk opera. I har 20 sekunder."
  - level: friendly
    icon: "🤌"
    text:
      en: "One parking space, and you both saw it first. {holder} and {partner}, have it out for 15 seconds using nothing but hand gestures."
      it: "Un solo parcheggio libero in tutto il centro. {holder} e {partner}, litigate per 15 secondi: vietate le parole, parlano le mani."
      da: "Én ledig p-plads, og I så den begge først. {holder} og {partner}, tag skænderiet i 15 sekunder, udelukkende med fagter."
  - level: friendly
    icon: "⛲"
    text:
      en: "The fountain is away for repairs, so {holder} and {partner} are standing in. Hold a majestic pose for 10 seconds. Everyone else does the gurgling."
      it: "La fontana è in restauro e la sostituiscono {holder} e {partner}. Tenete una posa maestosa per 10 secondi: ai gorgoglii pensa il pubblico."
      da: "Springvandet er til reparation, så {holder} og {partner} vikarierer. Hold en majestætisk positur i 10 sekunder. Resten af selskabet klukker."
  - level: friendly
    icon: "🐦"
    text:
      en: "{holder} and {partner}, you are two pigeons on a ledge, and terrible snobs. Review this party, the crumbs above all, and award it stars."
      it: "{holder} e {partner}, siete due piccioni snob su un cornicione. Recensite questa festa, briciole comprese, e assegnate le stelle."
      da: "{holder} og {partner}, I er to snobbede duer på en gesims. Anmeld festen, især krummerne, og giv den stjerner."
  - level: friendly
    icon: "📮"
    text:
      en: "Dictate a postcard from the worst holiday ever, taking turns one word at a time. {holder} starts with “Dear”; {partner} decides when to sign off."
      it: "Dettate una cartolina dalla vacanza peggiore di sempre, una parola a testa. {holder} parte con «Cara», {partner} decide quando firmare."
      da: "Diktér på skift et postkort fra verdens værste ferie, ét ord ad gangen. {holder} starter med “Kære”, og {partner} bestemmer, hvornår det er slut."
  - level: friendly
    icon: "🛵"
    text:
      en: "The sofa is a Vespa: {holder} drives, {partner} rides pillion. For 20 seconds, react as one to whatever the room shouts: “Left!” “Cobbles!” “Nuns!”"
      it: "Il divano è una Vespa: {holder} guida, {partner} sta dietro. Per 20 secondi reagite insieme a ciò che grida il pubblico: «Curva!» «Buca!» «Suore!»"
      da: "Sofaen er en Vespa: {holder} kører, {partner} sidder bagpå. Reagér i 20 sekunder på alt, hvad de andre råber: “Sving!” “Brosten!” “Nonner!”"
  - level: friendly
    icon: "🪿"
    text:
      en: "{holder} addresses the nation on a very grave matter, entirely in Goose. After each burst of honking, {partner} interprets."
      it: "{holder} parla alla nazione di una questione gravissima, nella lingua delle oche. Dopo ogni starnazzo, {partner} traduce."
      da: "{holder} holder nytårstale på flydende gåsesprog. Efter hver omgang skræppen tolker {partner} for befolkningen."
  - level: friendly
    icon: "🎙️"
    text:
      en: "Let’s see that again! {holder} mimes the last throw of the die in slow motion for 15 seconds, while {partner} commentates like it’s the cup final."
      it: "Rivediamolo alla moviola! {holder} rifà al rallentatore l’ultimo lancio del dado per 15 secondi, con la telecronaca da finale mondiale di {partner}."
      da: "Den skal vi se igen! {holder} mimer det seneste terningkast i slowmotion i 15 sekunder, mens {partner} kommenterer, som var det EM-finalen."
  - level: friendly
    icon: "🍕"
    text:
      en: "One pizza, one topping, no conferring. On three, {holder} and {partner} both shout an order. You have three tries to match, with new toppings each time."
      it: "Una pizza in due, un solo ingrediente. Al tre, {holder} e {partner} ne gridano uno. Avete tre tentativi per dire lo stesso, senza riusare quelli già usciti."
      da: "Én pizza til deling, én slags fyld. På tre råber {holder} og {partner} hver sit bud. I har tre forsøg til at ramme det samme, og intet må genbruges."
  - level: friendly
    icon: "🔨"
    text:
      en: "{holder} auctions off a rare antique: one left elbow, kindly displayed by {partner}. Praise its features and take bids from the room, in meatballs."
      it: "{holder} mette all’asta un pezzo raro: il gomito sinistro di {partner}, che lo mostra alla sala. Si accettano offerte solo in polpette."
      da: "{holder} bortauktionerer en sjælden antikvitet: en venstre albue, som {partner} viser frem. Ros varen, og tag imod bud i frikadeller."
  - level: friendly
    icon: "🐐"
    text:
      en: "Why is there a goat in the hotel room? {holder} and {partner}, discuss it using only questions. The first to slip up has to bleat."
      it: "Che ci fa una capra in camera vostra? {holder} e {partner}, discutetene solo a domande. Chi si lascia scappare un’affermazione deve belare."
      da: "Hvorfor står der en ged på hotelværelset? {holder} og {partner}, drøft sagen kun med spørgsmål. Den første, der glemmer det, skal bræge."
  - level: friendly
    icon: "🧀"
    text:
      en: "Customs! {holder} has a whole Parmesan under one arm and must survive 30 seconds of questions from {partner} without saying “yes”, “no” or “cheese”."
      it: "Dogana! {holder} ha una forma di parmigiano sotto il braccio e deve reggere 30 secondi di domande di {partner} senza dire «sì», «no» o «formaggio»."
      da: "Toldkontrol! {holder} har en hel parmesan under armen og skal klare 30 sekunder i forhør hos {partner} uden at sige “ja”, “nej” eller “ost”."
  - level: friendly
    icon: "🧦"
    text:
      en: "{holder} is the ventriloquist and does the voice, lips shut. {partner} is the dummy and moves the mouth. Tonight the dummy is handing in its notice."
      it: "Numero di ventriloquia: {holder} ci mette la voce a denti stretti, {partner} muove la bocca. Stasera il pupazzo annuncia le dimissioni."
      da: "Bugtalershow! {holder} lægger stemme til med lukket mund, og {partner} klaprer med kæben. I aften siger dukken sit job op."
  - level: friendly
    icon: "🔔"
    text:
      en: "The church bell is missing! The room asks {holder} three questions about your alibi while {partner} blocks both ears. Then the reverse. Do the stories match?"
      it: "Hanno rubato la campana! Il gruppo fa a {holder} tre domande sul vostro alibi, mentre {partner} si tappa le orecchie. Poi il contrario. Le versioni tornano?"
      da: "Kirkeklokken er stjålet! De andre stiller {holder} tre spørgsmål om jeres alibi, mens {partner} holder sig for ørerne. Byt så. Stemmer forklaringerne?"
  - level: friendly
    icon: "👍"
    text:
      en: "Thumb war for the last spoonful of tiramisu! {holder} and {partner}, introduce your thumbs by their wrestling names, then fight for 15 seconds."
      it: "Lotta dei pollici per l’ultimo cucchiaio di tiramisù! {holder} e {partner}, presentate i pollici col loro nome di battaglia, poi 15 secondi di incontro."
      da: "Tommelfingerkrig om den sidste skefuld tiramisu! {holder} og {partner}, giv hver jeres tommel et drabeligt kampnavn, og kæmp så i 15 sekunder."
  - level: friendly
    icon: "☕"
    text:
      en: "{partner} is an ancient espresso machine, with knuckles for buttons and a different noise for each. {holder}, try to get a cappuccino out of it."
      it: "{partner} è una vecchia macchina del caffè: ogni nocca è un tasto, ogni tasto un rumore diverso. {holder}, prova a tirarne fuori un cappuccino."
      da: "{partner} er en oldgammel espressomaskine. Hver kno er en knap med sin egen lyd. {holder}, se, om du kan få en cappuccino ud af den."
  - level: friendly
    icon: "🚣"
    text:
      en: "Your gondola has sprung a leak. Take the story from there for 30 seconds: {holder} begins every sentence with “Luckily”, {partner} with “Unfortunately”."
      it: "La vostra gondola imbarca acqua. Continuate la storia per 30 secondi: {holder} inizia ogni frase con «Per fortuna», {partner} con «Purtroppo»."
      da: "Jeres gondol er sprunget læk. Fortæl videre i 30 sekunder: {holder} begynder hver sætning med “Heldigvis”, {partner} med “Desværre”."
  - level: friendly
    icon: "🪟"
    text:
      en: "The double glazing is excellent. {holder}, mouth an urgent warning through it without a sound. {partner}, read those lips aloud: three guesses."
      it: "I doppi vetri sono ottimi. {holder}, dai un avviso urgente da dietro la finestra, senza voce. {partner}, leggi il labiale: hai tre tentativi."
      da: "Termoruden er helt lydtæt. {holder}, form en vigtig advarsel med læberne. {partner}, mundaflæs højt for os andre. Du har tre gæt."
  - level: friendly
    icon: "🤥"
    text:
      en: "{holder} confesses to three childhood crimes, one of them made up. {partner} may ask a single question, then must name the fake."
      it: "{holder} confessa tre marachelle d’infanzia, di cui una inventata. {partner} può fare una sola domanda, poi deve smascherare quella falsa."
      da: "{holder} tilstår tre ugerninger fra barndommen, men den ene er løgn. {partner} får ét spørgsmål og skal så udpege den falske."
  - level: friendly
    icon: "🤝"
    text:
      en: "{holder} and {partner} have just founded the Secret Order of the Artichoke. Invent its five-move handshake, then repeat it at double speed."
      it: "{holder} e {partner} fondano l’Ordine Segreto del Carciofo. Inventate la stretta di mano in cinque mosse, poi rifatela a velocità doppia."
      da: "{holder} og {partner} har netop stiftet Den Hemmelige Artiskokloge. Find på logens håndtryk i fem trin, og gentag det i dobbelt tempo."
  - level: friendly
    icon: "🧾"
    text:
      en: "The bill has arrived and you both insist on paying. {holder} and {partner}, trade ever grander reasons why it must be you, until one of you gives in."
      it: "Arriva il conto: «Offro io!» «Non se ne parla!» {holder} e {partner}, rilanciate con motivi sempre più solenni, finché una delle parti cede."
      da: "Regningen kommer, og I vil begge betale. {holder} og {partner}, overgå hinanden med stadig mere højtidelige grunde, til en af jer giver sig."
  - level: friendly
    icon: "👻"
    text:
      en: "{holder} explains how to boil pasta as if it were a ghost story. {partner} provides the creaks, the howling wind and one well-timed scream."
      it: "{holder} spiega come si cuoce la pasta come fosse una storia dell’orrore. {partner} ci mette cigolii, vento e un urlo al momento giusto."
      da: "{holder} forklarer, hvordan man koger pasta, som var det en gyserhistorie. {partner} står for knirken, blæst og ét velplaceret skrig."
  - level: friendly
    icon: "🧮"
    text:
      en: "Count to twenty in turns, but multiples of three are “mamma” and multiples of five are “mia”. {holder} starts, {partner} follows. Watch out for fifteen!"
      it: "Contate fino a venti, un numero a testa: i multipli di tre sono «mamma», quelli di cinque «mia». Parte {holder}, segue {partner}. Occhio al quindici!"
      da: "Tæl på skift til tyve. Alt i tretabellen hedder “mamma”, alt i femtabellen “mia”. {holder} starter, {partner} følger efter. Pas på femten!"
  - level: friendly
    icon: "🔍"
    text:
      en: "{holder}, take a good look at {partner}, who will change one tiny thing while your eyes are shut: a sleeve, a collar, a lock of hair. Spot the difference!"
      it: "{holder}, osserva bene {partner}, che mentre chiudi gli occhi cambierà un dettaglio: una manica, un colletto, un ciuffo. Riaprili e trova la differenza."
      da: "{holder}, se godt på {partner}, som ændrer én lille ting, mens du lukker øjnene: et ærme, en krave, en hårlok. Kig igen, og find fejlen."
  - level: friendly
    icon: "🧳"
    text:
      en: "The taxi is waiting! {holder} and {partner}, take turns packing useless things in alphabetical order: anvil, bagpipes… How far can you get in 20 seconds?"
      it: "Il taxi aspetta! {holder} e {partner}, mettete in valigia a turno cose inutili in ordine alfabetico: acquario, betoniera… Dove arrivate in 20 secondi?"
      da: "Taxaen venter! {holder} og {partner}, pak på skift ubrugelige ting i alfabetisk orden: ambolt, betonblander … Hvor langt når I på 20 sekunder?"
  - level: friendly
    icon: "📡"
    text:
      en: "The satellite link is lagging. {holder} asks five interview questions; {partner} meets the first with silence, then always answers the one before."
      it: "Il collegamento è in ritardo. {holder} fa cinque domande in diretta; {partner} alla prima tace, poi risponde sempre a quella precedente."
      da: "Der er forsinkelse på satellitten. {holder} stiller fem spørgsmål. {partner} tier ved det første og svarer derefter altid på det forrige."
  - level: friendly
    icon: "👅"
    text:
      en: "“Six thick Sicilian fish sauce sachets.” {holder} says it three times, fast. {partner} has to do it faster."
      it: "«Tre triglie tristi in trattoria tra trenta trofie.» {holder} lo dice tre volte di fila. {partner} deve fare lo stesso, ma in meno tempo."
      da: "“Fem friske fisk fra Firenzes flinkeste fiskefrisør.” {holder} siger det tre gange i rap. {partner} skal gøre det hurtigere."
  - level: friendly
    icon: "🛂"
    text:
      en: "Passport photo: no smiling! {partner} must stay blank for 15 seconds while {holder} tries anything, short of touching, to ruin the picture."
      it: "Fototessera: vietato sorridere! {partner} resta impassibile per 15 secondi, mentre {holder} le prova tutte per rovinare lo scatto, senza toccare."
      da: "Pasfoto: Smil er forbudt! {partner} skal holde masken i 15 sekunder, mens {holder} gør alt for at ødelægge billedet, dog uden at røre."
  - level: friendly
    icon: "📻"
    text:
      en: "{holder} is the car radio. Whenever {partner} says “click”, change station mid-sentence: traffic, jazz, adverts, a sermon. Five clicks, then off."
      it: "{holder} è l’autoradio. A ogni «clic» di {partner} cambia stazione a metà frase: traffico, liscio, pubblicità, oroscopo. Cinque clic, poi si spegne."
      da: "{holder} er bilradioen. Hver gang {partner} siger “klik”, skifter kanalen midt i en sætning: trafik, dansktop, reklamer, andagt. Fem klik, så slukkes der."
  - level: friendly
    icon: "📜"
    text:
      en: "The town needs an anthem. {holder} makes up a line about its drains, and {partner} tops it with a rhyme. Do two more lines, hands on hearts."
      it: "Al paese serve un inno. {holder} inventa un verso sui tombini e {partner} risponde in rima. Poi altri due versi, con la mano sul cuore."
      da: "Byen mangler en hymne. {holder} digter en linje om kloakkerne, og {partner} svarer med et rim. Tag to linjer til med hånden på hjertet."
  - level: friendly
    icon: "🧞"
    text:
      en: "{holder} gets three wishes. Sadly {partner} is a budget genie, and grants each one with a catch in the small print."
      it: "{holder} esprime tre desideri. Purtroppo la lampada di {partner} è low cost: li esaudisce tutti, ma ognuno con una fregatura."
      da: "{holder} får tre ønsker. Desværre er {partner} ånden i en discountlampe og opfylder dem alle, men hver gang er der en hage ved det."
  - level: friendly
    icon: "🔮"
    text:
      en: "You are the Two-Headed Oracle. {holder} and {partner}, take a question from the room and answer in one voice, both saying the same words at once."
      it: "Siete l’Oracolo a Due Teste. {holder} e {partner}, ascoltate una domanda del pubblico e rispondete all’unisono, senza mettervi d’accordo."
      da: "I er Det Tohovedede Orakel. {holder} og {partner}, tag imod et spørgsmål fra salen, og svar i kor uden at aftale noget først."
  - level: romantic
    icon: "🎻"
    text:
      en: "The band has gone home, but {holder} and {partner} haven’t noticed. Slow-dance for 20 seconds, seated or standing, to whatever the room hums."
      it: "L’orchestra è andata a casa, ma {holder} e {partner} non lo sanno. Ballate un lento per 20 secondi, anche sul divano: la musica la canticchia il pubblico."
      da: "Orkestret er gået hjem, men det har {holder} og {partner} ikke opdaget. Dans tæt i 20 sekunder, gerne siddende, til det, de andre nynner."
  - level: romantic
    icon: "✋"
    text:
      en: "{partner} holds out a palm. {holder} reads it and foresees a great love, who sounds more like {holder} with every line."
      it: "{holder} legge la mano di {partner} e ci vede un grande amore che, linea dopo linea, somiglia sempre di più a {holder}."
      da: "{holder} spår {partner} i hånden og ser en stor kærlighed, som for hver linje minder mere og mere om {holder}."
  - level: romantic
    icon: "🚂"
    text:
      en: "{holder} and {partner}, clasp hands through the train window and say a heartbreaking farewell. The train is delayed. Keep it going for 30 seconds."
      it: "{holder} e {partner}, tenetevi per mano dal finestrino e ditevi un addio straziante. Il treno però è in ritardo: tirate avanti per 30 secondi."
      da: "{holder} og {partner}, hold hinanden i hånden gennem togvinduet, og tag en hjerteskærende afsked. Toget er forsinket. Bliv ved i 30 sekunder."
  - level: romantic
    icon: "💝"
    text:
      en: "No jokes this time. {holder}, tell {partner} about one small thing they did tonight that charmed you. The only reply allowed is “thank you”."
      it: "Stavolta niente battute. {holder}, di’ a {partner} quale suo piccolo gesto, stasera, ti ha fatto tenerezza. Unica risposta ammessa: «Grazie»."
      da: "Ingen vittigheder denne gang. {holder}, nævn én lille ting, {partner} har gjort i aften, som charmerede dig. Det eneste tilladte svar er “tak”."
  - level: romantic
    icon: "🪕"
    text:
      en: "{holder} sings a serenade for 15 seconds, and the only lyric is “{partner}”. If it works, an imaginary rose drops from the balcony."
      it: "{holder} canta una serenata di 15 secondi. Il testo è una parola sola: «{partner}». Se funziona, dal balcone cade una rosa immaginaria."
      da: "{holder} synger en serenade på 15 sekunder, og hele teksten lyder “{partner}”. Hvis den virker, daler der en usynlig rose ned fra balkonen."
  - level: romantic
    icon: "💌"
    text:
      en: "The shortest love letter in the world: one word, traced with a fingertip. {holder} writes it, and {partner}, whose back is the paper, guesses what it says."
      it: "La lettera d’amore più corta del mondo: una parola, scritta col dito. {holder} scrive, {partner} presta la schiena e prova a leggerla."
      da: "Verdens korteste kærestebrev: ét ord, skrevet med en fingerspids. {holder} skriver, og {partner} lægger ryg til og gætter."
  - level: romantic
    icon: "🕰️"
    text:
      en: "It’s your golden wedding, so link arms. {holder} invents the story of how you met, and {partner} fondly corrects every single detail."
      it: "Sono le vostre nozze d’oro. A braccetto, {holder} inventa la storia del primo incontro e {partner} ne corregge con tenerezza ogni dettaglio."
      da: "I har guldbryllup, så tag hinanden under armen. {holder} digter historien om, hvordan I mødtes, og {partner} retter kærligt hver eneste detalje."
  - level: romantic
    icon: "💍"
    text:
      en: "With a trembling voice and an invisible ring, {holder} asks {partner} the big question: “Will you share a starter with me?” A tearful answer, please."
      it: "Con voce tremante e un anello invisibile, {holder} fa a {partner} la grande domanda: «Vuoi dividere un antipasto con me?» Si risponde tra le lacrime."
      da: "{holder} finder en usynlig ring frem og spørger med skælvende stemme: “Vil du dele en forret med mig?” {partner} svarer grådkvalt."
  - level: romantic
    icon: "🚌"
    text:
      en: "Last bus home from the seaside. {partner} dozes off on the nearest shoulder. It belongs to {holder}, who spends 20 seconds shushing anyone who breathes."
      it: "Ultima corriera dal mare: {partner} si addormenta sulla spalla di {holder}, che per 20 secondi zittisce chiunque osi anche solo respirare."
      da: "Sidste bus hjem fra stranden. {partner} døser hen, og {holder} lægger skulder til og tysser i 20 sekunder på alle, der så meget som trækker vejret."
  - level: romantic
    icon: "🪙"
    text:
      en: "{holder}, you have three euros, a bicycle and until dawn. Describe the date you would take {partner} on, and find out whether you’d get a second."
      it: "{holder}, hai tre euro, una bicicletta e tempo fino all’alba. Racconta a {partner} che appuntamento organizzi, e scopri se ce ne sarà un secondo."
      da: "{holder}, du har en tyver, en cykel og tid indtil solopgang. Beskriv den date, du vil tage {partner} med på, og hør, om der bliver en nummer to."
  - level: romantic
    icon: "🥟"
    text:
      en: "“My little raviolo”? {holder} tries out edible pet names until {partner} melts at one. It stays in use for as long as you share a token."
      it: "«Cuore di burrata»? {holder} propone nomignoli commestibili finché {partner} non si scioglie. Quello scelto vale finché fate coppia."
      da: "“Min lille romkugle”? {holder} afprøver spiselige kælenavne, til {partner} smelter. Navnet gælder, så længe I deler brik."
  - level: romantic
    icon: "🌼"
    text:
      en: "No daisies in the piazza, so {partner} lends ten fingers. {holder}, fold them down one by one: “loves me, loves me not”. If it ends badly, cheat."
      it: "In piazza non ci sono margherite, così {partner} presta dieci dita. {holder}, piegale una a una: «m’ama, non m’ama». Se finisce male, bara."
      da: "Der gror ingen margueritter på torvet, så {partner} udlåner ti fingre. {holder}, bøj dem én for én: “elsker, elsker ikke”. Ender det skidt, så snyd."
  - level: romantic
    icon: "💓"
    text:
      en: "{holder} takes {partner} by the wrist and calls out the pulse: “boom, boom”. Now see whether one long, adoring look can speed it up."
      it: "{holder} sente il polso a {partner} e scandisce i battiti: «tum, tum». Poi prova a farli accelerare con un solo sguardo adorante."
      da: "{holder} tager pulsen på {partner} og siger den højt: “dunk, dunk”. Prøv så, om ét langt, forelsket blik kan få den i vejret."
  - level: romantic
    icon: "🏡"
    text:
      en: "{holder} and {partner} have bought a Tuscan ruin for one euro. Hold hands and plan your life there: who brings breakfast in bed, and what is the donkey called?"
      it: "{holder} e {partner} hanno comprato un rudere in collina a un euro. Mano nella mano, fate progetti: chi porta il caffè a letto, e come si chiama l’asino?"
      da: "{holder} og {partner} har købt en ruin i Toscana for én euro. Planlæg livet dér, hånd i hånd: Hvem serverer morgenmad på sengen, og hvad hedder æslet?"
  - level: romantic
    icon: "☔"
    text:
      en: "Cloudburst! {holder} holds up one hand, and that’s the umbrella. Squeeze under it with {partner} while the room points out which bits are still getting wet."
      it: "Acquazzone! L’unico ombrello è la mano aperta di {holder}. {partner} si stringe lì sotto, e il pubblico segnala tutto quello che si bagna ancora."
      da: "Skybrud! {holder} holder en hånd op, og det er paraplyen. Kryb sammen under den med {partner}, mens de andre påpeger alt det, der stadig bliver vådt."
  - level: romantic
    icon: "🫶"
    text:
      en: "Eyes shut, {holder} and {partner} each make half a heart with one hand. You have 10 seconds to join them up. Whatever you get is your coat of arms."
      it: "A occhi chiusi, {holder} e {partner} fanno mezzo cuore a testa con una mano. Avete 10 secondi per unirli: quello che esce sarà il vostro stemma."
      da: "Med lukkede øjne former {holder} og {partner} hver et halvt hjerte med hånden. I har 10 sekunder til at samle det. Resultatet bliver jeres våbenskjold."
  - level: daring
    icon: "👀"
    text:
      en: "Foreheads together, eyes open, not a word for 20 seconds. {holder} and {partner}, whoever looks away first has to say what they were thinking."
      it: "Fronte contro fronte, occhi negli occhi, 20 secondi di silenzio. {holder} e {partner}: chi distoglie lo sguardo deve dire a cosa stava pensando."
      da: "Pande mod pande, åbne øjne, ikke et ord i 20 sekunder. {holder} og {partner}: Den, der først ser væk, skal røbe sine tanker."
  - level: daring
    icon: "🫦"
    text:
      en: "{holder} leans in close and murmurs instructions for descaling a kettle, as seductively as possible, for 15 seconds. {partner} may only say “go on”."
      it: "Per 15 secondi {holder} sussurra all’orecchio di {partner}, con la voce più sensuale che ha, come si sbrina il freezer. Si può rispondere solo «continua»."
      da: "{holder} hvisker i 15 sekunder, så forførende som muligt, hvordan man afkalker en elkedel. {partner} lægger øre til og må kun sige “bliv ved”."
  - level: daring
    icon: "😏"
    text:
      en: "Midnight in a hotel lobby. {holder} tries three chat-up lines, each more shameless than the last. {partner} shoots down two and falls hard for the third."
      it: "Mezzanotte, hall di un albergo. {holder} tenta tre frasi da rimorchio, sempre più sfacciate. {partner} ne stronca due e alla terza capitola."
      da: "Midnat i hotellets lobby. {holder} prøver tre scorereplikker, den ene frækkere end den anden. {partner} afviser to og falder pladask for den tredje."
  - level: daring
    icon: "🌺"
    text:
      en: "{partner} is a new perfume. {holder} takes a slow breath just below the ear, then purrs the advert: a name, three notes and the side effects."
      it: "{partner} porge il collo. {holder} inspira piano, poi lancia il nuovo profumo: nome, tre note ed effetti collaterali."
      da: "{partner} lægger hals til. {holder} snuser langsomt ind og lancerer så duften som parfume: navn, tre noter og en advarsel om bivirkninger."
  - level: daring
    icon: "🪶"
    text:
      en: "Using one fingertip on one forearm, {holder} has 20 seconds to give {partner} goosebumps. It is a goose game, after all."
      it: "Con un solo dito sull’avambraccio, {holder} ha 20 secondi per far venire la pelle d’oca a {partner}. Non per niente è il gioco dell’oca."
      da: "Med én fingerspids på underarmen har {holder} 20 sekunder til at give {partner} gåsehud. Det er trods alt et gåsespil."
  - level: daring
    icon: "🪑"
    text:
      en: "One chair left at the café. {holder} and {partner}, settle who sits on whose lap, then order from the waiter as if this were a business lunch."
      it: "Al bar è rimasta una sola sedia. {holder} e {partner}, decidete chi si siede in braccio a chi, poi ordinate con la serietà di un pranzo di lavoro."
      da: "Én stol tilbage på caféen. {holder} og {partner}, aftal, hvem der sidder på skødet af hvem, og bestil så, som om det var en forretningsfrokost."
  - level: daring
    icon: "📕"
    text:
      en: "{holder} and {partner} are the cover of a steamy paperback: clinch, half-closed eyes, gale-force wind. Hold it until somebody comes up with the title."
      it: "{holder} e {partner}, siete la copertina di un romanzo rosa bollente: abbraccio, occhi socchiusi, vento a raffiche. Restate così finché il gruppo trova il titolo."
      da: "{holder} og {partner} er forsiden på en hed lægeroman: favntag, slørede blikke, stiv kuling. Bliv sådan, til nogen har fundet på titlen."
  - level: daring
    icon: "🤫"
    text:
      en: "{holder}, whisper to {partner} the compliment you wouldn’t dare say aloud. The rest of us will mark the blush out of ten."
      it: "{holder}, di’ all’orecchio di {partner} il complimento che non oseresti fare ad alta voce. Noi vediamo solo la faccia che fa, e diamo un voto al rossore."
      da: "{holder}, hvisk den kompliment til {partner}, som du ikke tør sige højt. Vi andre ser kun ansigtet og giver karakter for rødmen."
  - level: daring
    icon: "🛗"
    text:
      en: "{holder} and {partner}, ruffle each other’s hair thoroughly. Ding! The lift doors open on all of us. Explain, breathlessly, why one floor took an hour."
      it: "{holder} e {partner}, spettinatevi a vicenda per bene. Din! L’ascensore si apre davanti a noi. Spiegate, col fiatone, perché c’è voluta un’ora per un piano."
      da: "{holder} og {partner}, rod godt op i hinandens hår. Ding! Elevatoren åbner, og der står vi alle. Forklar forpustet, hvorfor én etage tog en time."
  - level: daring
    icon: "🌡️"
    text:
      en: "{partner} secretly picks a spot above the collar. {holder} hunts for it with a slow caress, guided only by “warmer” and “colder”."
      it: "{partner} sceglie in segreto un punto dal colletto in su. {holder} lo cerca con una lenta carezza. Unici indizi: «acqua», «fuochino», «fuoco»."
      da: "{partner} vælger i al hemmelighed et sted over kraven. {holder} leder efter det med et langsomt kærtegn, indtil tampen brænder."
  - level: daring
    icon: "🍓"
    text:
      en: "One last strawberry, entirely imaginary. {holder} feeds it to {partner} in three slow bites, then wipes a drop of cream off that chin with one thumb."
      it: "L’ultima fragola, del tutto immaginaria. {holder} la fa assaggiare a {partner} in tre lenti morsi, poi toglie col pollice quella goccia di panna dal mento."
      da: "Det sidste jordbær er ren fantasi. {holder} mader {partner} med det i tre langsomme bidder og stryger så flødedråben af hagen med en finger."
  - level: daring
    icon: "🗝️"
    text:
      en: "{partner} holds the key to the palazzo in one closed fist. {holder} has 30 seconds to charm it open, with flattery, caresses and outrageous promises."
      it: "{partner} stringe nel pugno la chiave del palazzo. {holder} ha 30 secondi per schiudere quelle dita a forza di lusinghe, carezze e promesse scandalose."
      da: "{partner} gemmer nøglen til paladset i en knyttet hånd. {holder} har 30 sekunder til at få fingrene til at slippe med smiger, kærtegn og uhørte løfter."
  - level: friendly
    icon: "👏"
    text:
      en: "{holder} and {partner}, you have one hand each. Clap them together, slowly, then faster, until the whole room has joined the ovation."
      it: "{holder} e {partner}, avete una mano a testa per fare un applauso. Partite piano e accelerate, finché tutta la stanza non vi viene dietro."
      da: "{holder} og {partner}, I har én hånd hver at klappe med. Start langsomt, og sæt farten op, til hele stuen klapper med."
  - level: friendly
    icon: "🪞"
    text:
      en: "{partner} is the bathroom mirror. For 15 seconds, {holder} brushes teeth, combs hair and checks for wrinkles, and the mirror has to keep up."
      it: "{partner} è lo specchio del bagno. Per 15 secondi {holder} si lava i denti, si pettina e si controlla le rughe: il riflesso deve stare al passo."
      da: "{partner} er badeværelsesspejlet. I 15 sekunder børster {holder} tænder, reder hår og leder efter rynker, og spejlet skal følge med."
  - level: friendly
    icon: "👃"
    text:
      en: "{holder} and {partner}: left hand on your nose, right hand on your left ear. Clap, and switch hands and ears. Five in a row, then the whole room tries."
      it: "{holder} e {partner}: mano sinistra sul naso, destra sull’orecchio sinistro. Battete le mani e invertite. Cinque di fila, poi ci prova tutto il gruppo."
      da: "{holder} og {partner}: venstre hånd på næsen, højre på venstre øre. Klap, og byt om. Fem gange i træk, og så prøver hele stuen."
  - level: friendly
    icon: "🐺"
    text:
      en: "Wolf (claws) beats nonna. Nonna (wagging finger) beats goose. Goose (wings) beats wolf. {holder} and {partner}, show yours on three. First to two wins!"
      it: "Il lupo (artigli) batte la nonna, la nonna (dito alzato) batte l’oca, l’oca (ali) batte il lupo. {holder} e {partner}, al tre fate la mossa. Si vince a due!"
      da: "Ulv (kløer) slår bedstemor. Bedstemor (pegefinger) slår gås. Gås (vinger) slår ulv. {holder} og {partner}, vis jeres valg på tre. Først til to!"
  - level: friendly
    icon: "🖐️"
    text:
      en: "On three, {holder} and {partner} each hold up some fingers. Make exactly seven between you and the room yells “Sette!” Five tries, never the same twice running."
      it: "Morra di coppia! Al tre, {holder} e {partner} buttano le dita: se la somma fa sette, il pubblico esplode. Cinque tentativi, cambiando numero ogni volta."
      da: "På tre rækker {holder} og {partner} nogle fingre op. Giver det præcis syv tilsammen, jubler stuen. I har fem forsøg og skal skifte tal hver gang."
  - level: friendly
    icon: "👑"
    text:
      en: "Coronation! {holder} and {partner} each balance a cushion on their head. Keep your crowns on for 15 seconds while waving and nodding to every subject."
      it: "Incoronazione! {holder} e {partner}, un cuscino in testa per corona. Tenetelo su per 15 secondi, salutando ogni suddito con la mano e con un cenno del capo."
      da: "Kroning! {holder} og {partner} får hver en pude på hovedet. Hold kronen på plads i 15 sekunder, mens I vinker og nikker nådigt til hver undersåt."
  - level: friendly
    icon: "🏎️"
    text:
      en: "Grand Prix! {holder} sends a clap round the room, person to person. {partner} counts the laps and roars as it goes by. How many in 15 seconds?"
      it: "Gran Premio di Monza! {holder} fa partire un battito di mani, che passa di persona in persona. {partner} conta i giri rombando. Quanti in 15 secondi?"
      da: "Formel 1! {holder} sender et klap stuen rundt fra nabo til nabo. {partner} tæller omgange og brøler som en motor. Hvor mange når I på 15 sekunder?"
  - level: friendly
    icon: "🐊"
    text:
      en: "{holder} opens both hands like a crocodile’s jaws. {partner} must pass a hand through three times without getting caught. It is an old, gentle crocodile."
      it: "{holder} apre le mani come le fauci di un coccodrillo. {partner} deve passarci in mezzo tre volte con la mano, senza farsi prendere. Niente paura: è senza denti."
      da: "{holder} åbner hænderne som et krokodillegab. {partner} skal have en hånd igennem tre gange uden at blive snuppet. Bare rolig, den er tandløs."
  - level: friendly
    icon: "🎂"
    text:
      en: "It’s the sofa’s birthday, and everyone forgot. {holder} and {partner}, sing to it, taking turns one word at a time. The room joins in for the last line."
      it: "Oggi il divano compie gli anni e nessuno ci ha pensato. {holder} e {partner}, cantate «Tanti auguri» una parola a testa. Il finale si fa in coro."
      da: "Sofaen har fødselsdag, og alle har glemt det. {holder} og {partner}, syng for den, skiftevis ét ord hver. Hele stuen er med på hurraerne."
  - level: friendly
    icon: "👉"
    text:
      en: "On three, {holder} points up, down, left or right, and {partner} looks one of those ways. Same way? Caught! Can {partner} survive five rounds?"
      it: "Al tre, {holder} punta il dito su, giù, a destra o a sinistra, e {partner} gira la testa. Stessa direzione? Punto al dito! Fate cinque manche."
      da: "På tre peger {holder} op, ned, til højre eller venstre, mens {partner} drejer hovedet. Samme vej? Fanget! Kan {partner} overleve fem runder?"
  - level: friendly
    icon: "🛶"
    text:
      en: "The room is a Roman galley, and everybody rows. {holder} beats time for 20 seconds. Bad news: {partner} wants to waterski, and keeps calling “Faster!”"
      it: "La stanza è una galea romana: ai remi! {holder} batte il tempo per 20 secondi. Brutte notizie: {partner} vuole fare sci d’acqua e grida «Più veloce!»"
      da: "Stuen er et vikingeskib, og alle ror. {holder} slår takten i 20 sekunder. Desværre vil {partner} stå på vandski og råber hele tiden “Hurtigere!”"
  - level: friendly
    icon: "🔦"
    text:
      en: "{holder} guards the museum and keeps nodding off. {partner} and all the other statues dance until those eyes open. Three naps: who gets caught moving?"
      it: "{holder} fa la guardia al museo, ma ha sonno. Appena chiude gli occhi, {partner} e le altre statue ballano. Tre pisolini: chi si fa beccare in movimento?"
      da: "{holder} er museumsvagt og døser hele tiden hen. {partner} og alle de andre statuer danser, til øjnene åbnes. Tre lure: Hvem bliver taget på fersk gerning?"
  - level: friendly
    icon: "🍄"
    text:
      en: "Truffle hunt! {holder} looks away while {partner} picks a thing in the room. {holder} then points around, and everyone oinks louder the closer it gets."
      it: "Caccia al tartufo! {holder} non guarda e {partner} indica un oggetto. Poi {holder} lo cerca col dito: più si avvicina, più forte abbaia il gruppo."
      da: "Trøffeljagt! {holder} kigger væk, mens {partner} udpeger en ting i stuen. Så peger {holder} sig frem, og alle øffer højere, jo tættere fingeren kommer."
  - level: friendly
    icon: "🚦"
    text:
      en: "Rush hour in Naples. {holder} directs traffic for 20 seconds, and everyone must point the opposite way. {partner} fines anyone who obeys."
      it: "Ora di punta. {holder} dirige il traffico per 20 secondi e il gruppo deve indicare sempre la direzione opposta. {partner} multa chi obbedisce."
      da: "Myldretid i Napoli. {holder} dirigerer trafikken i 20 sekunder, og alle skal pege den modsatte vej. {partner} giver bøder til dem, der adlyder."
  - level: friendly
    icon: "📐"
    text:
      en: "{holder} and {partner}, draw a round pizza in the air with one hand and its square box with the other, both at once. After 10 seconds, the room picks who to hire."
      it: "{holder} e {partner}, disegnate in aria una pizza tonda con una mano e, insieme, il cartone quadrato con l’altra. Dopo 10 secondi il pubblico decide chi assumere."
      da: "{holder} og {partner}, tegn en rund pizza i luften med én hånd og samtidig den firkantede æske med den anden. Efter 10 sekunder afgør stuen, hvem der er ansat."
  - level: friendly
    icon: "🦥"
    text:
      en: "Two sloths have had wonderful news. {holder} and {partner}, take a full 15 seconds over one high five, with a slowly spreading smile."
      it: "Due bradipi hanno appena vinto alla lotteria. {holder} e {partner}, datevi il cinque mettendoci 15 secondi interi. Anche il sorriso arriva con calma."
      da: "To dovendyr har vundet i Lotto. {holder} og {partner}, brug samfulde 15 sekunder på én high five, mens smilet ganske langsomt breder sig."
  - level: friendly
    icon: "🧭"
    text:
      en: "{holder} and {partner}, shut your eyes and answer by pointing. The room asks which of you gets lost first, packs too much, and cries at films. Do you agree?"
      it: "{holder} e {partner}, rispondete col dito, a occhi chiusi. Il pubblico chiede chi di voi due si perde prima, chi esagera con le valigie e chi piange al cinema."
      da: "{holder} og {partner}, luk øjnene, og svar ved at pege. Stuen spørger, hvem af jer der først farer vild, pakker for meget og græder til film. Er I enige?"
  - level: friendly
    icon: "🐟"
    text:
      en: "“It was this big!” Eyes shut, {holder} and {partner} each show a fish exactly as wide as this screen. The room decides who tells the taller tales."
      it: "«Era grosso così!» A occhi chiusi, {holder} e {partner} mostrano con le mani un pesce lungo quanto questo schermo. Il pubblico decide chi la spara più grossa."
      da: "“Den var så stor!” Med lukkede øjne viser {holder} og {partner} hver en fisk, der er præcis så lang som skærmen. Stuen afgør, hvis lystfiskerhistorie der holder."
  - level: friendly
    icon: "🤠"
    text:
      en: "High noon. {holder} and {partner}, hands on knees, eyes narrowed. When somebody sneezes, draw your finger pistols. The slower one expires into the cushions."
      it: "Mezzogiorno di fuoco. {holder} e {partner}, mani sulle ginocchia e occhi a fessura. Al primo «Etciù!» del pubblico, puntate il dito. Chi tarda stramazza sui cuscini."
      da: "Duel! {holder} og {partner}, hænderne på knæene og øjnene knebet sammen. Når nogen siger “Atju!”, trækker I pegefingeren. Den langsomste segner om i puderne."
  - level: friendly
    icon: "🏊"
    text:
      en: "Synchronised swimming, sofa final. {holder} and {partner}, as one: hold your nose, sink, surface with an arm up, huge smile. The judges show marks on their fingers."
      it: "Nuoto sincronizzato da divano. {holder} e {partner}, all’unisono: naso tappato, giù, su col braccio teso, gran sorriso. La giuria vota con le dita."
      da: "OL i synkronsvømning på sofa. {holder} og {partner}, helt i takt: Hold for næsen, dyk, op med armen, kæmpe smil. Dommerne giver point med fingrene."
  - level: friendly
    icon: "🦆"
    text:
      en: "Split the room in two and sing “Frère Jacques” as a round. {holder} starts with one half, quacking. {partner} comes in with the other, mooing."
      it: "Dividetevi in due cori e cantate «Fra Martino» a canone. Parte il coro di {holder}, a suon di «qua qua». Segue quello di {partner}, muggendo."
      da: "Del stuen i to, og syng “Mester Jakob” som kanon. {holder} lægger ud med det ene hold, der rapper som ænder. {partner} følger efter med køerne."
  - level: friendly
    icon: "😮"
    text:
      en: "{holder} looks very slightly surprised. The face is passed round the room, a little bigger each time, and ends with {partner}, who holds nothing back."
      it: "{holder} fa una faccia appena appena stupita. Passatela di persona in persona, ogni volta più esagerata. Chiude {partner}, senza alcun ritegno."
      da: "{holder} ser en lille smule overrasket ud. Ansigtet sendes stuen rundt og vokser for hver gang. Det ender hos {partner}, som giver den alt."
  - level: friendly
    icon: "👶"
    text:
      en: "The baby is finally asleep. {holder} and {partner} lead everyone in the wildest party of the year, for 15 seconds, without making a single sound."
      it: "Il bebè si è finalmente addormentato. {holder} e {partner} trascinano il gruppo nella festa più scatenata dell’anno: 15 secondi, senza il minimo rumore."
      da: "Babyen sover endelig. {holder} og {partner} fører an, når hele stuen holder årets vildeste fest i 15 sekunder, helt uden en lyd."
  - level: friendly
    icon: "💃"
    text:
      en: "Two fingers each make four fine legs. {holder} and {partner}, dance the cancan on your knees for 15 seconds while the room sings. Finish with the splits."
      it: "Due dita a testa, ed ecco quattro gambe da varietà. {holder} e {partner}, fatele ballare per 15 secondi: il cancan lo canta il pubblico. Finale in spaccata."
      da: "To fingre hver giver fire flotte ben. {holder} og {partner}, lad dem danse cancan i 15 sekunder, mens stuen tralaler. Slut af i spagat."
  - level: friendly
    icon: "🏺"
    text:
      en: "That cushion is a priceless vase. {holder} and {partner}, lift it with one fingertip each, raise it overhead and set it down again. The room gasps at every wobble."
      it: "Quel cuscino è un vaso etrusco. {holder} e {partner}, con un solo dito a testa alzatelo fin sopra il capo e rimettetelo giù. Il pubblico sussulta a ogni tremito."
      da: "Puden dér er en uvurderlig vase. {holder} og {partner}, løft den op over hovedet med én finger hver, og sæt den ned igen. Stuen gisper, hver gang den vakler."
  - level: friendly
    icon: "🥨"
    text:
      en: "{partner}: cross your wrists, lace your fingers and curl them up under your chin. {holder} points at five fingers in turn, without touching. Wiggle the right one!"
      it: "{partner}, incrocia i polsi, intreccia le dita e rigirale fin sotto il mento. {holder} ne indica cinque, una alla volta, senza toccarle. Muovi quella giusta!"
      da: "{partner}, kryds håndleddene, flet fingrene, og drej dem op under hagen. {holder} peger på fem fingre efter tur uden at røre. Vip med den rigtige!"
  - level: friendly
    icon: "🤨"
    text:
      en: "The circus is hiring. {holder} and {partner} go first, then everyone: raise one eyebrow, flare your nostrils, wiggle your ears. Applaud any talent you discover."
      it: "Il circo assume. Prima {holder} e {partner}, poi il resto del gruppo: alzate un solo sopracciglio, allargate le narici, muovete le orecchie. Applausi a ogni talento!"
      da: "Cirkus søger folk. Først {holder} og {partner}, så alle andre: Løft ét øjenbryn, spil med næseborene, vrik med ørerne. Klap ad hvert talent, I opdager."
  - level: friendly
    icon: "🎩"
    text:
      en: "State occasion. {holder} and {partner} lead the room in the Macarena, arms only, at half speed and with the utmost solemnity. No smiling."
      it: "Cerimonia di Stato. {holder} e {partner} guidano il gruppo nella Macarena: solo braccia, a metà velocità e con la massima solennità. Vietato sorridere."
      da: "Statsbesøg. {holder} og {partner} fører stuen gennem Macarena, kun med armene, i halvt tempo og dybt højtideligt. Ingen må smile."
  - level: friendly
    icon: "🚕"
    text:
      en: "The taxi takes exactly three. {holder} calls “Taxi!” and everyone either raises a hand or doesn’t, with no conferring. {partner} counts. You have four tries."
      it: "Il taxi parte solo con tre persone. Al «Taxi!» di {holder}, chi vuole alza la mano, senza accordarsi. {partner} conta. Avete quattro tentativi per fare tre esatto."
      da: "Taxaen kører kun med præcis tre. Når {holder} råber “Taxa!”, rækker man hånden op eller lader være. Intet må aftales. {partner} tæller. I har fire forsøg."
  - level: friendly
    icon: "🌧️"
    text:
      en: "{holder} and {partner}, your forearms are windscreen wipers. Everyone else drums the rain on their knees, from drizzle to monsoon. Keep up, in step, for 20 seconds."
      it: "{holder} e {partner}, le vostre braccia sono tergicristalli. Il gruppo tamburella sulle ginocchia, dalla pioggerella al diluvio. Reggete il ritmo per 20 secondi."
      da: "{holder} og {partner}, jeres underarme er vinduesviskere. De andre trommer regn på lårene, fra støvregn til skybrud. Følg med, i takt, i 20 sekunder."
  - level: friendly
    icon: "🧵"
    text:
      en: "{partner} is Pinocchio, with an invisible string on each wrist. {holder}, pull them to make your puppet wave, scratch its nose and applaud you."
      it: "{partner} è Pinocchio, con un filo invisibile a ogni polso. {holder}, tira i fili: la marionetta deve salutare, grattarsi il naso e farti un applauso."
      da: "{partner} er Pinocchio med en usynlig snor i hvert håndled. {holder}, træk i trådene, så dukken vinker, klør sig på næsen og klapper ad dig."
  - level: friendly
    icon: "🪢"
    text:
      en: "Tug of war, with no rope! Half the room pulls with {holder} and half with {partner}. When one side heaves, the other must give. After 15 seconds it snaps."
      it: "Tiro alla fune, senza fune! Mezza stanza con {holder}, mezza con {partner}: quando una squadra tira, l’altra cede. Dopo 15 secondi la corda si spezza."
      da: "Tovtrækning uden tov! Den halve stue trækker med {holder}, resten med {partner}. Når ét hold haler, må det andet give efter. Efter 15 sekunder springer tovet."
  - level: friendly
    icon: "🎾"
    text:
      en: "Wimbledon final. {holder} and {partner} rally for 15 seconds, with a click of the tongue for every shot. Every head in the room must follow the ball."
      it: "Finale al Foro Italico. {holder} e {partner} palleggiano per 15 secondi, con uno schiocco di lingua a ogni colpo. Tutte le teste devono seguire la pallina."
      da: "Wimbledonfinale! {holder} og {partner} spiller i 15 sekunder med et smæld med tungen for hvert slag. Alle hoveder i stuen skal følge bolden."
  - level: friendly
    icon: "🔤"
    text:
      en: "A plane is passing your desert island. {holder} and {partner}, spell CIAO with your four arms, one giant letter at a time. The room shouts each one it can read."
      it: "Un aereo sorvola la vostra isola deserta. {holder} e {partner}, scrivete CIAO con le quattro braccia, una lettera gigante alla volta. Il pubblico legge in coro."
      da: "Et fly passerer jeres øde ø. {holder} og {partner}, stav HEJ med jeres fire arme, ét kæmpe bogstav ad gangen. Stuen råber dem højt, så snart de kan læses."
  - level: friendly
    icon: "🐱"
    text:
      en: "{holder} and {partner}, shut your eyes. Somebody in the room will miaow, just once. Confer, then name the cat. Three cats in all."
      it: "{holder} e {partner}, chiudete gli occhi. Una persona nella stanza farà «miao», una volta sola. Consultatevi e date un nome al gatto. I gatti sono tre."
      da: "{holder} og {partner}, luk øjnene. En i stuen siger “mjav” én enkelt gang. Rådslå, og sæt navn på katten. I får tre katte i alt."
  - level: friendly
    icon: "🕰️"
    text:
      en: "The town clock has stopped. {holder} is its hour hand and {partner} its minute hand. Without peeking, show the time right now with one arm each. Then check!"
      it: "L’orologio del campanile è fermo. {holder} fa la lancetta delle ore, {partner} quella dei minuti. Senza sbirciare, segnate l’ora con un braccio a testa. Poi verificate!"
      da: "Rådhusuret er gået i stå. {holder} er den lille viser, {partner} den store. Vis med en arm hver, hvad klokken er nu, uden at kigge. Tjek så efter!"
  - level: friendly
    icon: "🗳️"
    text:
      en: "The polls close in 20 seconds! {holder} and {partner} must shake every hand in the room by then, beaming “I’m counting on you”. Voters may come to the candidates."
      it: "I seggi chiudono tra 20 secondi! {holder} e {partner} devono stringere la mano a ogni presente, con un bel «Conto su di te». L’elettorato può venirvi incontro."
      da: "Valgstederne lukker om 20 sekunder! {holder} og {partner} skal nå at give alle hånden og sige “Jeg regner med dig”. Vælgerne må gerne selv komme hen."
  - level: friendly
    icon: "🐤"
    text:
      en: "{holder} and {partner}, look each other in the eye and whistle “Jingle Bells” together for 15 seconds. Nobody can whistle and grin. Can’t whistle? Try anyway."
      it: "{holder} e {partner}, guardatevi negli occhi e fischiettate «Jingle Bells» per 15 secondi. Se scappa da ridere, addio fischio. Non sapete fischiare? Meglio ancora."
      da: "{holder} og {partner}, se hinanden i øjnene, og fløjt “Bjældeklang” i 15 sekunder. Man kan ikke fløjte og grine på én gang. Kan I ikke fløjte? Så meget desto bedre."
  - level: friendly
    icon: "🙌"
    text:
      en: "{holder} and {partner}, back to the playground: knees, clap, right hands, clap, left hands, clap, both. Go faster and faster until it all falls apart."
      it: "{holder} e {partner}, si torna in cortile: ginocchia, battito, destra con destra, battito, sinistra con sinistra. Sempre più veloce, fino al disastro."
      da: "{holder} og {partner}, tilbage til skolegården: lår, klap, højre mod højre, klap, venstre mod venstre. Hurtigere og hurtigere, til det hele ramler."
  - level: friendly
    icon: "📅"
    text:
      en: "Without a word, the room has 30 seconds to work out whose birthday comes next. Fingers only! {holder} and {partner} then start the applause, well in advance."
      it: "Senza parlare, il gruppo ha 30 secondi per scoprire chi sarà la prossima persona a compiere gli anni. Solo dita! Poi {holder} e {partner} fanno partire l’applauso."
      da: "Uden et ord har stuen 30 sekunder til at finde ud af, hvem der har fødselsdag næste gang. Brug fingrene! Så udbringer {holder} og {partner} et forskud på hurraet."
