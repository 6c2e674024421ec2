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
