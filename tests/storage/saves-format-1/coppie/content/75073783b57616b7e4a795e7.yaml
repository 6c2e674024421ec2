# Baci: kisses. Friendly cards go no further than a blown kiss, a hand or a cheek.
# Every card names {giver}, who gives the kiss, and {receiver}.
# A time written as "20 seconds" brings a countdown.
format: 1
cards:
  - level: friendly
    icon: "⚽"
    text:
      en: "Penalty! {giver} places a kiss on one palm and blows it left or right. At the same instant, {receiver} picks a side and goes for the save."
      it: "Rigore! {giver} sistema un bacio sul palmo e lo soffia a destra o a sinistra. Nello stesso istante {receiver} sceglie un lato e tenta la parata."
      da: "Straffespark! {giver} lægger et kys til rette i hånden og puster det til højre eller venstre. Samtidig vælger {receiver} side og prøver at redde."
  - level: friendly
    icon: "👑"
    text:
      en: "{receiver} extends a royal hand. {giver} may kiss it, but only after announcing its owner by three grand titles, made up on the spot."
      it: "{receiver} porge una mano regale. {giver} può baciarla, ma solo dopo aver declamato i tre titoli nobiliari di Sua Altezza, inventati sul momento."
      da: "{receiver} rækker en kongelig hånd frem. {giver} må kysse den, men først efter at have remset majestætens tre fornemme titler op. Find selv på dem."
  - level: friendly
    icon: "🕶️"
    text:
      en: "Milan Fashion Week. {giver} shrieks “Darling!” and greets {receiver} with two deafening air kisses, while scanning the room for someone more famous."
      it: "Settimana della moda. {giver} strilla «Tesoro!» e saluta {receiver} con due sonori baci all’aria, cercando intanto con gli occhi gente più famosa."
      da: "Modeuge i Milano. {giver} hviner “Skat!” og giver {receiver} to rungende luftkys, mens blikket leder efter en større kendis."
  - level: friendly
    icon: "🍕"
    text:
      en: "{giver} kneads a kiss, spins it overhead until it is family size and blows it across. {receiver} decides who gets a slice."
      it: "{giver} impasta un bacio, lo fa roteare finché diventa formato famiglia e lo spedisce con un soffio. {receiver} decide a chi offrirne una fetta."
      da: "{giver} ælter et kys, snurrer det over hovedet til familiestørrelse og puster det af sted. {receiver} bestemmer, hvem der får et stykke."
  - level: friendly
    icon: "📦"
    text:
      en: "{giver} sends {receiver} a blown kiss by courier. It passes through every pair of hands in the room first, and arrives somewhat dented."
      it: "{giver} soffia un bacio per {receiver} e lo affida al corriere. Passa di mano in mano per tutta la stanza e arriva un po’ ammaccato."
      da: "{giver} sender et luftkys til {receiver} med pakkepost. Det skal gennem alle hænder i stuen og kommer noget bulet frem."
  - level: friendly
    icon: "🦟"
    text:
      en: "{giver} blows a kiss, then whines like a mosquito as it circles the room. The moment the whining stops, {receiver} must catch it with a clap."
      it: "{giver} soffia un bacio e gli dà la voce: è una zanzara. Quando il ronzio si ferma, {receiver} deve acchiapparlo con un battito di mani."
      da: "{giver} sender et luftkys af sted og summer som en myg. Så snart lyden stopper, skal {receiver} klaske det mellem hænderne."
  - level: friendly
    icon: "🗿"
    text:
      en: "This kiss is solid Carrara marble. {giver} heaves it off the lips with both hands and passes it to {receiver}, who had no idea it would weigh so much."
      it: "Questo bacio è in marmo di Carrara. {giver} se lo stacca dalle labbra a due mani e lo passa a {receiver}, che non si aspettava un peso simile."
      da: "Dette kys er af massivt marmor. {giver} bakser det fri af læberne med begge hænder og rækker det til {receiver}, som slet ikke havde regnet med den vægt."
  - level: friendly
    icon: "🤌"
    text:
      en: "{receiver} owns up to the saddest dinner they ever cooked. {giver}, moved to tears by such genius, sends over a chef’s kiss."
      it: "{receiver} descrive la cena più triste che abbia mai cucinato. {giver}, in lacrime davanti a tanto genio, manda un bacio da chef, in punta di dita."
      da: "{receiver} beskriver sit livs sørgeligste hjemmelavede middag. {giver} røres til tårer over genistregen og sender et ægte kokkekys fra fingerspidserne."
  - level: friendly
    icon: "🎲"
    text:
      en: "For luck, {giver} kisses {receiver} on the knuckles and predicts your next throw. If it comes true, {giver} may be unbearable about it."
      it: "{giver} dà a {receiver} un bacio portafortuna sulle nocche e predice il vostro prossimo tiro. Se ci azzecca, può vantarsene per tutta la sera."
      da: "{giver} giver {receiver} et lykkekys på knoerne og forudsiger jeres næste slag. Holder det stik, må der prales resten af aftenen."
  - level: friendly
    icon: "🍲"
    text:
      en: "Family reunion! {giver} gives {receiver} a smacker on each cheek, cries “Haven’t you grown!” and asks sternly, “Are you eating properly?”"
      it: "Come al pranzo della domenica: {giver} stampa due baci con lo schiocco sulle guance di {receiver}, esclama «Ma quanto cresci!» e indaga: «Ma mangi?»"
      da: "Familiefest! {giver} giver {receiver} et smækkys på hver kind, udbryder “Nej, hvor er du blevet stor!” og spørger, om der nu også bliver spist ordentligt."
  - level: friendly
    icon: "🪫"
    text:
      en: "{giver} is a clockwork robot with one mission: a kiss on the cheek. It keeps running down on the way, so {receiver} has to keep winding it up."
      it: "{giver} è un robot a molla con una missione: un bacio sulla guancia. Ogni volta che si blocca per strada, {receiver} deve girare la chiavetta."
      da: "{giver} er en optræksrobot med én opgave: et kys på kinden. Hver gang den går i stå på vejen, må {receiver} trække den op igen."
  - level: friendly
    icon: "🎩"
    text:
      en: "Nothing up either sleeve! {giver} makes a kiss vanish, asks {receiver} for a magic word, then finds it behind an ear and blows it over. Gasps, please."
      it: "Non c’è trucco, non c’è inganno! {giver} fa sparire un bacio, chiede a {receiver} la parola magica, lo ripesca da dietro un orecchio e lo consegna con un soffio."
      da: "Intet i ærmerne! {giver} tryller et kys væk, beder {receiver} om et trylleord, finder kysset bag et øre og puster det over. Publikum gisper."
  - level: friendly
    icon: "🗂️"
    text:
      en: "{receiver} applies for one kiss at the town hall. {giver} sighs, raises two problems with the paperwork, and finally stamps it on the back of a hand."
      it: "{receiver} fa domanda in Comune per un bacio. {giver} sbuffa, trova due errori nel modulo e alla fine glielo stampa sul dorso della mano, come un timbro."
      da: "{receiver} søger om ét kys hos Borgerservice. {giver} sukker, finder to fejl i blanketten og stempler til sidst kysset på en håndryg."
  - level: friendly
    icon: "🚀"
    text:
      en: "The room counts down 10 seconds, and {giver} launches a kiss into space. {receiver} is the Moon, and greets the landing with a few historic words."
      it: "Conto alla rovescia in coro: 10 secondi, poi {giver} lancia un bacio nello spazio. {receiver} è la Luna e accoglie l’allunaggio con una frase storica."
      da: "Hele stuen tæller ned i 10 sekunder, og {giver} sender et kys ud i rummet. {receiver} er Månen og markerer landingen med et par historiske ord."
  - level: friendly
    icon: "🤧"
    text:
      en: "{giver} feels a sneeze coming. After two false alarms, out flies a huge blown kiss instead. {receiver} says “Bless you”."
      it: "{giver} sente arrivare uno starnuto. Dopo due falsi allarmi, al suo posto parte un enorme bacio volante. {receiver} risponde: «Salute!»"
      da: "{giver} skal nyse. Efter to falske alarmer ryger der i stedet et kæmpe luftkys ud. {receiver} siger pænt “prosit”."
  - level: friendly
    icon: "🌶️"
    text:
      en: "Lemon, chilli or ice cream? {giver} secretly picks a flavour and blows a kiss with the face to match. {receiver} catches it, tastes it and names it."
      it: "Limone, peperoncino o ghiacciolo? {giver} sceglie un gusto in segreto e manda un bacio con la faccia giusta. {receiver} lo assaggia al volo e indovina."
      da: "Citron, chili eller sodavandsis? {giver} vælger en smag og sender et luftkys med den grimasse, der hører til. {receiver} griber, smager og gætter."
  - level: friendly
    icon: "🩹"
    text:
      en: "{receiver} has hurt a little finger and is milking it like a footballer. {giver} kisses it better. The recovery is suspiciously fast."
      it: "{receiver} ha preso un colpetto al mignolo e fa una scena da area di rigore. {giver} cura il dito con un bacino. La guarigione è di una rapidità sospetta."
      da: "{receiver} har slået lillefingeren og filmer som en fodboldstjerne. {giver} kysser på den. Helbredelsen går mistænkeligt hurtigt."
  - level: friendly
    icon: "🚨"
    text:
      en: "Kisses are banned in the piazza. {giver} has 15 seconds to blow one to {receiver}, disguised as a yawn or a cough. Anyone who spots it does the siren."
      it: "In piazza i baci sono vietati. {giver} ha 15 secondi per mandarne uno a {receiver}, camuffandolo con uno sbadiglio. Chi se ne accorge fa la sirena."
      da: "Kys er forbudt på torvet. {giver} har 15 sekunder til at smugle et luftkys til {receiver}, forklædt som gab eller host. Den, der opdager det, leger sirene."
  - level: friendly
    icon: "🧺"
    text:
      en: "Fresh kisses, picked this morning! {giver} runs the stall and {receiver} haggles. Agree on a price, then blow the goods across, plus one for free."
      it: "Baci freschi, colti stamattina! {giver} sta al banco e {receiver} tira sul prezzo. Ad affare fatto la merce si consegna con un soffio, più uno in omaggio."
      da: "Friske kys, plukket i morges! {giver} står i boden, og {receiver} prutter om prisen. Når I er enige, pustes varen over disken med ét kys oven i købet."
  - level: friendly
    icon: "🏔️"
    text:
      en: "From one Alp to another, {giver} yodels a greeting and blows {receiver} a mighty kiss. Everyone else is the echo, one by one, fainter each time."
      it: "Da una cima delle Dolomiti, {giver} fa uno jodel e manda a {receiver} un bacio sonoro. Il resto del gruppo fa l’eco, a turno, sempre più piano."
      da: "Fra en alpetop jodler {giver} en hilsen og sender {receiver} et rungende luftkys. De andre er ekkoet, én ad gangen, svagere og svagere."
  - level: friendly
    icon: "🎶"
    text:
      en: "{giver} performs a famous song entirely in blown kisses, one per note. {receiver} has 20 seconds to name that tune."
      it: "{giver} esegue una canzone famosa a suon di baci, uno schiocco in aria per ogni nota. {receiver} ha 20 secondi per indovinare il titolo."
      da: "{giver} fremfører en kendt sang udelukkende med luftkys, ét pr. tone. {receiver} har 20 sekunder til at gætte melodien."
  - level: friendly
    icon: "✊"
    text:
      en: "{giver} hides a kiss in one fist. Which one, {receiver}? Guess correctly and you get it on the cheek; miss, and it comes by airmail."
      it: "{giver} nasconde un bacio in un pugno, dietro la schiena. {receiver}, quale mano? Se indovini lo ricevi sulla guancia, se sbagli ti arriva con un soffio."
      da: "{giver} gemmer et kys i den ene hånd bag ryggen. {receiver}, hvilken hånd vil du have? Gætter du rigtigt, får du det på kinden, ellers med luftpost."
  - level: friendly
    icon: "🔩"
    text:
      en: "A kiss on the hand, flat-packed. {receiver} dictates the assembly steps and {giver} follows them absolutely literally. There will be one screw left over."
      it: "Questo bacio è da montare. {receiver} detta le istruzioni passo per passo e {giver} le esegue alla lettera, fino al baciamano. Avanza sempre una vite."
      da: "Et håndkys som samlesæt: {receiver} dikterer vejledningen trin for trin, og {giver} følger den helt bogstaveligt. Der bliver altid en skrue tilovers."
  - level: friendly
    icon: "🪿"
    text:
      en: "{giver} makes a goose with one hand. It is terribly shy, so {receiver} must coax it out of hiding before it dares give a peck on the cheek."
      it: "{giver} fa un’oca con la mano. È timidissima: {receiver} deve convincerla a uscire allo scoperto e a dare un bacetto sulla guancia, in punta di becco."
      da: "{giver} laver en gås med hånden. Den er frygtelig genert, så {receiver} må lokke den frem, før den tør give et lille næbkys på kinden."
  - level: romantic
    icon: "🌙"
    text:
      en: "{giver} tucks {receiver} in under an invisible blanket, chooses what tonight’s dream will be about, and delivers it with a kiss on the forehead."
      it: "{giver} rimbocca a {receiver} una coperta invisibile, annuncia il sogno in programma stanotte e lo consegna con un bacio sulla fronte."
      da: "{giver} putter {receiver} under en usynlig dyne, fortæller, hvad nattens drøm skal handle om, og afleverer den med et kys på panden."
  - level: romantic
    icon: "🦋"
    text:
      en: "A butterfly has mistaken {receiver} for a flower. {giver}, flutter your eyelashes against their cheek for 10 seconds, then leave a real kiss on the spot."
      it: "Una farfalla ha scambiato {receiver} per un fiore. {giver}, batti le ciglia sulla sua guancia per 10 secondi, poi lascia lì un bacio vero."
      da: "En sommerfugl har forvekslet {receiver} med en blomst. {giver}, blafr med øjenvipperne mod kinden i 10 sekunder, og efterlad så et rigtigt kys."
  - level: romantic
    icon: "📅"
    text:
      en: "Five fingertips, Monday to Friday. {giver} kisses each in turn and tells {receiver} what small treat that day will bring."
      it: "Cinque polpastrelli, dal lunedì al venerdì. {giver} li bacia uno per uno e promette a {receiver} una piccola gioia per ogni giorno."
      da: "Fem fingerspidser, mandag til fredag. {giver} kysser dem én for én og lover {receiver} en lille glæde til hver dag."
  - level: romantic
    icon: "🏰"
    text:
      en: "{receiver} has been asleep for a hundred years. {giver} breaks the spell with the softest of kisses, and has to try again after “five more minutes”."
      it: "{receiver} dorme da cent’anni. {giver} spezza l’incantesimo con un bacio leggerissimo, ma al «cinque minuti ancora» deve ricominciare."
      da: "{receiver} har sovet i hundrede år. {giver} hæver fortryllelsen med et blidt kys, får svaret “bare fem minutter mere” og må prøve igen."
  - level: romantic
    icon: "🎯"
    text:
      en: "Brow, nose, cheek or chin? {receiver} picks one and waits, eyes closed. {giver} “mishears”, and kisses all the wrong places before finding the right one."
      it: "Fronte, naso, guancia o mento? {receiver} sceglie e aspetta a occhi chiusi. {giver} «capisce male» e bacia tutti i punti sbagliati prima di quello giusto."
      da: "Pande, næse, kind eller hage? {receiver} vælger og lukker øjnene. {giver} “hører forkert” og kysser alle de andre steder før det rigtige."
  - level: romantic
    icon: "⌚"
    text:
      en: "{receiver} names the perfect hour for a rendezvous. {giver} strikes it like the bell tower, in slow kisses on the inside of the wrist."
      it: "{receiver} dice qual è l’ora perfetta per un appuntamento. {giver} la batte come il campanile: un bacio lento per rintocco, all’interno del polso."
      da: "{receiver} nævner det perfekte klokkeslæt for et stævnemøde. {giver} er kirkeuret og giver ét langsomt kys pr. slag på indersiden af håndleddet."
  - level: romantic
    icon: "💬"
    text:
      en: "{receiver} starts explaining the right way to load a dishwasher. {giver} listens, enchanted, and cuts in mid-word with a light kiss on the lips."
      it: "{receiver} comincia a spiegare come si carica davvero la lavastoviglie. {giver} ascolta in estasi e interrompe a metà parola con un bacio a fior di labbra."
      da: "{receiver} går i gang med at forklare, hvordan man fylder en opvaskemaskine korrekt. {giver} lytter betaget og afbryder midt i et ord med et let kys på munden."
  - level: romantic
    icon: "🌅"
    text:
      en: "The far wall is the Bay of Naples at sunset. {receiver} describes the view; {giver}, who hasn’t looked at it once, agrees with a kiss on the temple."
      it: "La parete di fronte è il golfo di Napoli al tramonto. {receiver} descrive il panorama; {giver}, che guarda solo {receiver}, conferma con un bacio sulla tempia."
      da: "Væggen er Napolibugten ved solnedgang. {receiver} beskriver udsigten. {giver}, som slet ikke har set på den, erklærer sig enig med et kys på tindingen."
  - level: romantic
    icon: "🎼"
    text:
      en: "The room sings one long “Amooore”. {giver} kisses {receiver} on the cheek for as long as anybody can keep the note going."
      it: "Il gruppo intona un lungo «Amooore». Il bacio di {giver} sulla guancia di {receiver} dura finché c’è ancora una voce a tenere la nota."
      da: "Selskabet synger ét langt “Amooore”. {giver} kysser {receiver} på kinden, lige så længe nogen kan holde tonen."
  - level: romantic
    icon: "🎭"
    text:
      en: "Carnival in Venice, and you both wear invisible masks with enormous beaks. {giver} tries angle after angle to kiss {receiver}, until one finally works."
      it: "Carnevale di Venezia: portate due maschere invisibili dal becco lunghissimo. {giver} prova ogni angolazione per baciare {receiver}, finché trova quella giusta."
      da: "Karneval i Venedig, og I bærer begge usynlige masker med enorme næb. {giver} prøver vinkel efter vinkel, til det endelig lykkes at kysse {receiver}."
  - level: romantic
    icon: "✨"
    text:
      en: "{receiver}, your face is the night sky. {giver} marks three stars on it with three small kisses, and you name the new constellation."
      it: "Con tre piccoli baci, {giver} disegna sul viso di {receiver} una nuova costellazione. Il nome lo sceglie chi ha prestato il cielo."
      da: "Med tre små kys tegner {giver} et nyt stjernebillede. {receiver} lægger ansigt til og får lov at give det navn."
  - level: romantic
    icon: "🫢"
    text:
      en: "“Hold still, {receiver}: icing sugar.” {giver} kisses it from the corner of your mouth. Do feel free to point out a bit that was missed."
      it: "«Aspetta, hai dello zucchero a velo.» {giver} lo toglie con un bacio all’angolo della bocca. {receiver} può segnalare che ne è rimasto un po’."
      da: "“Hov, du har lidt flormelis dér.” {giver} fjerner det med et kys i mundvigen. {receiver} må gerne gøre opmærksom på, at der sidder mere."
  - level: daring
    icon: "🚂"
    text:
      en: "The night train runs from wrist to neck, calling at all stations. {receiver} announces each stop, and the terminus; {giver} marks every one with a kiss."
      it: "Il treno della notte parte dal polso, direzione collo, e ferma in tutte le stazioni. {receiver} le annuncia e decide il capolinea; {giver} lascia un bacio in ognuna."
      da: "Nattoget kører fra håndleddet mod halsen og stopper ved alle stationer. {receiver} råber dem op og vælger endestationen. {giver} sætter et kys ved hver."
  - level: daring
    icon: "🦇"
    text:
      en: "After three centuries in a crypt, {giver} has found the perfect neck. {receiver} tilts it to the moonlight. One lingering kiss; fangs stay in."
      it: "Dopo tre secoli nella cripta, {giver} ha trovato il collo perfetto. {receiver} lo offre al chiaro di luna. Un bacio lunghissimo, canini a riposo."
      da: "Efter tre hundrede år i krypten har {giver} fundet den perfekte hals. {receiver} blotter den i måneskinnet. Ét dvælende kys, uden hugtænder."
  - level: daring
    icon: "🧲"
    text:
      en: "{giver} stops one breath short of a kiss and stays there for 15 seconds. Only when time is up does {receiver} get the rest."
      it: "{giver} si ferma a un soffio dalle labbra di {receiver} e resta lì per 15 secondi. Il bacio arriva solo a tempo scaduto."
      da: "{giver} standser en millimeter fra et kys og bliver der i 15 sekunder. Først når tiden er gået, får {receiver} resten."
  - level: daring
    icon: "🙃"
    text:
      en: "{receiver} leans back and looks at the stars. {giver} blocks the view and makes up for it with a kiss, as upside down as the sofa allows."
      it: "{receiver} appoggia la testa e guarda le stelle. {giver} copre la visuale e si fa perdonare con un bacio capovolto, divano permettendo."
      da: "{receiver} læner sig tilbage og ser på stjerner. {giver} tager udsigten og gør det godt igen med et kys, så meget på hovedet, som sofaen tillader."
  - level: daring
    icon: "🎬"
    text:
      en: "One screen kiss, three takes. {giver} plays it shy, then sure, then as if the ship were sinking. {receiver} calls “Cut!” and picks the one for the film."
      it: "Un bacio da cinema, tre ciak: {giver} lo dà con timidezza, poi con slancio, poi come se la nave affondasse. {receiver} dice «Stop!» e sceglie la scena buona."
      da: "Ét filmkys, tre optagelser. {giver} kysser først genert, så selvsikkert og så, som om skibet synker. {receiver} siger “Tak!” og vælger det bedste."
  - level: daring
    icon: "🍝"
    text:
      en: "One invisible strand of spaghetti, one end each. {receiver} keeps perfectly still while {giver} nibbles all the way along and finishes the meal with a kiss."
      it: "Uno spaghetto invisibile, un capo a testa. {receiver} resta immobile mentre {giver} lo mangia piano piano, fino al bacio. Il bis è ammesso."
      da: "Én usynlig spaghetti, en ende til hver. {receiver} sidder musestille, mens {giver} spiser sig hele vejen hen og slutter måltidet med et kys."
  - level: daring
    icon: "🛎️"
    text:
      en: "Room service! {giver} recites three kisses on tonight’s menu: lips, ear and nape, each with a tempting description. {receiver} orders, and is served at once."
      it: "Servizio in camera! {giver} decanta i tre baci del menù: labbra, orecchio, nuca. {receiver} ordina, e il piatto arriva subito, ben caldo."
      da: "Roomservice! {giver} præsenterer aftenens tre kys så fristende som muligt: mund, øre og nakke. {receiver} bestiller, og der serveres straks."
  - level: daring
    icon: "🕯️"
    text:
      en: "Power cut! Everyone else shuts their eyes for 10 seconds. {giver} gives {receiver} the kind of kiss that needs the dark. Afterwards, both look innocent."
      it: "Blackout! Il resto del gruppo chiude gli occhi per 10 secondi. {giver} dà a {receiver} uno di quei baci che si danno solo al buio. Poi fate finta di niente."
      da: "Strømsvigt! Alle andre lukker øjnene i 10 sekunder. {giver} giver {receiver} den slags kys, der kræver mørke. Bagefter ser I helt uskyldige ud."
