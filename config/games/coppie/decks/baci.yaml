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
  - level: friendly
    icon: "🪃"
    text:
      en: "{giver} throws a kiss, but it is a boomerang, and twice it comes back and smacks its sender. The third time, {receiver} snatches it out of the air."
      it: "{giver} lancia un bacio, ma è un boomerang: per due volte torna indietro e si stampa in fronte al mittente. Alla terza, {receiver} lo afferra al volo."
      da: "{giver} kaster et luftkys, men det er en boomerang og rammer to gange afsenderen i panden. Tredje gang snupper {receiver} det i luften."
  - level: friendly
    icon: "🫧"
    text:
      en: "{giver} blows a kiss as a soap bubble. The whole room puffs to keep it in the air for 10 seconds, then {receiver} lets it land, nose up like a seal. Pop!"
      it: "{giver} soffia un bacio in una bolla di sapone. Il gruppo la tiene in aria soffiando per 10 secondi, finché si posa sul naso di {receiver}. Pop!"
      da: "{giver} puster et kys som en sæbeboble. Hele stuen blæser for at holde den svævende i 10 sekunder, og så lægger {receiver} næse til landingen. Plop!"
  - level: friendly
    icon: "📶"
    text:
      en: "Video call. {giver} starts to blow a kiss, and the picture freezes mid-pucker for 10 seconds. {receiver} tries “Hello?”, waving, and hunting for a signal."
      it: "Videochiamata. {giver} sta per mandare un bacio, ma l’immagine si blocca sul più bello per 10 secondi. {receiver} prova con «Mi senti?» e cerca campo."
      da: "Videoopkald. {giver} skal til at sende et luftkys, men billedet fryser med trutmund i 10 sekunder. {receiver} siger “Hallo?”, vinker og leder efter dækning."
  - level: friendly
    icon: "🏧"
    text:
      en: "{giver} is a cash machine that pays out in blown kisses, very fast. {receiver} counts them with eyes shut. Get the total right, and there is one more in interest."
      it: "{giver} è un bancomat che eroga baci a raffica, schioccandoli in aria. {receiver} li conta a occhi chiusi. Se il totale torna, ne arriva un altro di interessi."
      da: "{giver} er en hæveautomat, der udbetaler luftkys i rasende fart. {receiver} tæller efter med lukkede øjne. Stemmer beløbet, kommer der ét til i renter."
  - level: friendly
    icon: "🕵️"
    text:
      en: "Identity parade! {receiver} shuts both eyes. {giver} and two other suspects each blow one loud kiss, in any order. Which was the real thing?"
      it: "Confronto all’americana! {receiver} chiude gli occhi. {giver} e altre due persone schioccano un bacio in aria, in ordine sparso. Qual era quello autentico?"
      da: "Vidnet {receiver} lukker øjnene. {giver} og to andre mistænkte sender hver sit højlydte luftkys i tilfældig rækkefølge. Hvilket var den ægte vare?"
  - level: friendly
    icon: "💐"
    text:
      en: "Curtain call! The whole room showers {receiver} with blown kisses. {giver} gathers up the ones that missed and presents them as a bouquet, with one more on top."
      it: "Cala il sipario e su {receiver} piovono baci da tutta la platea. {giver} raccoglie quelli caduti, ne fa un mazzo e lo consegna, aggiungendoci il proprio."
      da: "Fremkaldelse! Hele salen overdænger {receiver} med luftkys. {giver} samler dem op, der ramte ved siden af, og overrækker dem som buket med sit eget i midten."
  - level: friendly
    icon: "🅿️"
    text:
      en: "{giver} is parking a kiss on the back of a hand. {receiver} owns the hand and is the parking sensor: beep… beep… beep-beep-beeeep. It may take a few goes."
      it: "{giver} deve parcheggiare un bacio sul dorso di una mano. {receiver} ci mette la mano e fa il sensore: bip… bip… bip-bip-biiip. Sono ammesse più manovre."
      da: "{giver} skal parkere et kys på en håndryg. {receiver} lægger hånd til og er parkeringssensor: bip … bip … bip-bip-biiip. Det kan godt tage et par forsøg."
  - level: friendly
    icon: "🔢"
    text:
      en: "{receiver} makes a fist and taps a five-digit PIN on its knuckles, just once. {giver} must enter it in kisses. Three wrong tries and the hand is blocked."
      it: "{receiver} chiude il pugno e digita sulle nocche un PIN di cinque cifre, una volta sola. {giver} lo ripete a suon di baci. Al terzo errore la mano si blocca."
      da: "{receiver} knytter hånden og taster en femcifret kode på knoerne, kun én gang. {giver} skal gentage den med kys. Efter tre fejl bliver hånden spærret."
  - level: friendly
    icon: "🎣"
    text:
      en: "{giver} lets a kiss off the end of the pier. {receiver} casts, hooks it and reels it in. It puts up a tremendous fight. Pose for a photo with the catch."
      it: "{giver} libera in mare un bacio. {receiver} lancia la lenza, lo aggancia e tira: è un bestione e non si arrende. Alla fine, foto ricordo con la preda."
      da: "{giver} sætter et luftkys ud fra molen. {receiver} får bid og haler ind, men det kæmper bravt. Slut af med et stolt foto med fangsten."
  - level: friendly
    icon: "🎁"
    text:
      en: "This one is for later. {giver} kisses {receiver} on the hand. {receiver} pockets the kiss, and says which day next week will need it most."
      it: "Questo è per dopo. {giver} posa un bacio sulla mano di {receiver}, che lo mette in tasca e dice in quale giorno della settimana ne avrà più bisogno."
      da: "Det her er til senere. {giver} lægger et kys i en åben hånd. {receiver} putter det i lommen og fortæller, hvilken dag i næste uge der bliver mest brug for det."
  - level: friendly
    icon: "💛"
    text:
      en: "No tricks this time. {giver} finishes the sentence “I’m glad you’re here, because…” and gives {receiver} a kiss on the cheek. The room may say “Aww”."
      it: "Stavolta niente scherzi. {giver} completa la frase «Che bello che ci sei, perché…» e dà a {receiver} un bacio sulla guancia. Il pubblico può sospirare."
      da: "Ingen narrestreger denne gang. {giver} fuldender sætningen “Godt, du er her, for …” og giver {receiver} et kys på kinden. Stuen må gerne sige “Nååh”."
  - level: friendly
    icon: "🏆"
    text:
      en: "{receiver} makes a fist, and it is the World Cup. {giver} has waited a lifetime for this: kiss it, lift it high, and let the stadium roar."
      it: "Il pugno di {receiver} è la Coppa del Mondo. {giver} aspetta questo momento da una vita: la bacia, la alza al cielo, e viene giù lo stadio."
      da: "{receiver} knytter hånden, og den er VM-pokalen. {giver} har ventet på det her hele livet: Kys den, løft den, og lad stadion brøle."
  - level: friendly
    icon: "🐸"
    text:
      en: "{receiver} is a frog. {giver} blows a kiss and gets a hen. Another kiss: a sheep. Only the third produces royalty, who still croaks a little."
      it: "{receiver} è una rana. {giver} manda un bacio e ottiene una gallina. Altro bacio: una pecora. Solo al terzo compare Sua Altezza, che però gracida ancora un po’."
      da: "{receiver} er en frø. {giver} sender et luftkys og får en høne. Et til: et får. Først det tredje giver en kongelig, som dog stadig kvækker lidt."
  - level: friendly
    icon: "🎱"
    text:
      en: "Trick shot! {giver} chalks a cue and names three things that the kiss will bounce off. The room goes “tock” at each, and {receiver} offers a cheek as the pocket."
      it: "Bacio a tre sponde! {giver} dichiara tre oggetti su cui farlo rimbalzare e tira di stecca. Il pubblico fa «toc» a ogni sponda; la buca è la guancia di {receiver}."
      da: "Billard! {giver} melder tre ting, som luftkysset skal ramme undervejs, og støder. Stuen siger “tok” ved hver bande, og {receiver} lægger kind til som hul."
  - level: friendly
    icon: "🐠"
    text:
      en: "{giver} and {receiver} are goldfish in neighbouring bowls. {giver}, suck in your cheeks, flap your fins and kiss the glass until the other fish notices."
      it: "{giver} e {receiver} sono pesci rossi in due bocce vicine. {giver}, guance in dentro e pinne in moto: bacia il vetro finché dall’altra parte non ti notano."
      da: "{giver} og {receiver} er guldfisk i hver sin bowle. {giver}, sug kinderne ind, vift med finnerne, og kys på glasset, til naboen opdager dig."
  - level: friendly
    icon: "🎂"
    text:
      en: "{receiver} holds up five fingers as birthday candles and makes a wish. {giver} puts them out with one blown kiss each. One of them keeps relighting."
      it: "{receiver} alza cinque dita, le candeline, ed esprime un desiderio. {giver} le spegne soffiando un bacio alla volta. Ce n’è una che si riaccende sempre."
      da: "{receiver} holder fem fingre op som lagkagelys og ønsker sig noget. {giver} puster dem ud med ét luftkys hver. Det ene bliver ved med at tænde igen."
  - level: friendly
    icon: "📸"
    text:
      en: "{giver} gives {receiver} a discreet kiss on the cheek. Too late: everyone else is the paparazzi! Hide behind your hands and repeat “We’re just good friends”."
      it: "{giver} dà a {receiver} un bacio furtivo sulla guancia. Troppo tardi: la stanza è piena di paparazzi! Copritevi il viso e ripetete: «È solo un’amicizia»."
      da: "{giver} giver {receiver} et diskret kys på kinden. For sent: Alle andre er paparazzier! Gem jer bag hænderne, og gentag: “Vi er bare gode venner.”"
  - level: friendly
    icon: "🌷"
    text:
      en: "{giver} plants a kiss on a closed fist and waters it. {receiver} lets it bloom, one finger at a time, while the room provides the bees."
      it: "{giver} semina un bacio sul pugno chiuso di {receiver} e lo annaffia. Il fiore sboccia un dito alla volta. Alle api pensa il pubblico."
      da: "{giver} planter et kys på en knyttet hånd og vander det. {receiver} lader det springe ud, én finger ad gangen, mens stuen summer som bier."
  - level: friendly
    icon: "📷"
    text:
      en: "Holiday snap! {giver} puckers up, a good arm’s length from {receiver}. A neighbour shuts one eye and directs you both until it looks just like a kiss on the cheek."
      it: "Foto come a Pisa! {giver} sporge le labbra a un metro da {receiver}. Una terza persona chiude un occhio e vi dirige, finché sembra un bacio sulla guancia."
      da: "Feriefoto med snyd! {giver} laver trutmund en meter fra {receiver}. En tredje lukker det ene øje og dirigerer jer, til det ligner et kys på kinden."
  - level: friendly
    icon: "📞"
    text:
      en: "Nobody in Italy hangs up quickly. {giver} ends a call to {receiver} with “Ciao, ciao, ciao” and kisses down the line. Each “One more thing…” starts it all again."
      it: "{giver} chiude la telefonata con il classico «Ciao, ciao, cia-cia-ciao» e una raffica di baci. Per due volte {receiver} dice «Ah, senti…», e si ricomincia."
      da: "{giver} runder samtalen af med “Hej hej, hej, hej” og en byge af kys i røret. To gange siger {receiver} “Nå, for resten …”, og så er det forfra."
  - level: friendly
    icon: "🕶️"
    text:
      en: "Action film! {giver} fires three blown kisses. {receiver} dodges two in slow motion, takes the third in the heart and sinks back, smiling."
      it: "Film d’azione! {giver} spara tre baci. {receiver} ne schiva due al rallentatore, prende il terzo in pieno petto e si accascia sorridendo."
      da: "Actionfilm! {giver} affyrer tre luftkys. {receiver} undviger de to i slowmotion, får det tredje lige i hjertet og synker smilende sammen."
  - level: friendly
    icon: "🔋"
    text:
      en: "{receiver} is down to one per cent, and slumps. Each kiss that {giver} puts on a hand adds a bar. At four bars: sit bolt upright and play your start-up tune."
      it: "{receiver} ha la batteria all’uno per cento e si affloscia. Ogni bacio di {giver} sulla mano vale una tacca. Alla quarta, schiena dritta e musichetta di avvio!"
      da: "{receiver} er nede på én procent og hænger. Hvert håndkys fra {giver} giver en streg på batteriet. Ved fire streger: Ret ryggen, og spil din opstartsmelodi."
  - level: friendly
    icon: "🎳"
    text:
      en: "{giver} polishes a kiss and bowls it down the room. Everyone topples sideways in their seat, except {receiver}, who wobbles… and wobbles… and needs a second kiss."
      it: "{giver} lucida un bacio e lo tira come al bowling. Il gruppo si abbatte sui cuscini, tranne {receiver}, che oscilla… oscilla… Serve un secondo bacio."
      da: "{giver} pudser et kys og bowler det gennem stuen. Alle vælter om i sædet undtagen {receiver}, som vakler … og vakler … og må have et kys til."
  - level: friendly
    icon: "🐈"
    text:
      en: "Cats kiss by blinking slowly. {giver}, send {receiver} your longest, fondest blink. If one comes back, you may both purr. Then ignore each other completely."
      it: "I gatti baciano socchiudendo piano gli occhi. {giver}, fallo guardando {receiver}. Se ricambia, fate le fusa. Poi ignoratevi del tutto."
      da: "Katte kysser ved at blinke langsomt. {giver}, send {receiver} dit blideste kattekys. Bliver det gengældt, må I spinde. Ignorér så hinanden fuldstændigt."
  - level: friendly
    icon: "🎞️"
    text:
      en: "This film is badly dubbed. {giver} kisses {receiver} on the hand three times, in total silence. The room supplies each smack, far too late."
      it: "Questo film è doppiato male. {giver} bacia tre volte la mano di {receiver}, in perfetto silenzio. Gli schiocchi li fa il pubblico, sempre in ritardo."
      da: "Lyden halter i denne film. {giver} kysser {receiver} på hånden tre gange, helt lydløst. Stuen leverer smækkene, hver gang alt for sent."
  - level: friendly
    icon: "🥞"
    text:
      en: "{giver} and {receiver}, stack your four hands and keep moving the bottom one to the top. At “Stop!” from the room, {giver} kisses the top hand, no matter whose."
      it: "{giver} e {receiver}, fate una pila di mani: quella sotto passa sempre sopra. Allo «Stop!» del pubblico, {giver} bacia quella in cima, anche se è la propria."
      da: "{giver} og {receiver}, læg hænderne i en stak, og flyt hele tiden den nederste op. Når stuen råber “Stop!”, kysser {giver} den øverste, uanset hvis den er."
  - level: friendly
    icon: "🌍"
    text:
      en: "One kiss in Lima, two in Rome, three in Amsterdam. {giver} and {receiver} each secretly pick a city. Now say hello in slow air kisses, and see who is left hanging."
      it: "Un bacio a Lima, due a Roma, tre ad Amsterdam. {giver} e {receiver} scelgono una città in segreto. Salutatevi con lenti baci all’aria: chi resta a metà strada?"
      da: "Ét kys i Lima, to i Rom, tre i Amsterdam. {giver} og {receiver} vælger hver en by i smug. Hils så med langsomme luftkys ved kinden, og se, hvem der hænger i luften."
  - level: friendly
    icon: "📣"
    text:
      en: "“Give me a…!” {giver} spells out “{receiver}” like a cheerleader, blowing one kiss for each letter. The room shouts every letter back, and then the name."
      it: "Tifo da stadio! {giver} scandisce «{receiver}» lettera per lettera, lanciando un bacio per ognuna. La curva le ripete, poi grida il nome intero."
      da: "Heppekor! {giver} staver til “{receiver}” og sender et luftkys for hvert bogstav. Stuen råber bogstaverne tilbage og til sidst hele navnet."
  - level: friendly
    icon: "🧣"
    text:
      en: "{receiver} is shivering. {giver} blows a row of kisses, knits them into a scarf and winds it round three times, with a stern “You’ll catch your death”."
      it: "{receiver} trema di freddo. {giver} soffia una fila di baci, li lavora ai ferri e ne fa una sciarpa. Tre giri, e un severo «Copriti, che c’è corrente!»"
      da: "{receiver} småfryser. {giver} sender en stribe luftkys, strikker dem til et halstørklæde og vikler det tre gange rundt med et strengt “Du bliver jo syg!”"
  - level: friendly
    icon: "🧴"
    text:
      en: "This kiss is factor fifty. {giver} puts it on two fingertips and rubs it into both cheeks, while {receiver} squirms like a child who wants to get in the sea."
      it: "{giver} si bacia due dita e le spalma sulle guance di {receiver}: protezione cinquanta. {receiver} si divincola, perché vuole correre a fare il bagno."
      da: "{giver} kysser to fingerspidser og smører {receiver} på kinderne: faktor halvtreds. {receiver} vrider sig som et barn, der bare vil i vandet."
  - level: friendly
    icon: "🎖️"
    text:
      en: "{giver} pays {receiver} a loyalty bonus: one kiss on the hand for each year you have known each other, up to ten. Only met tonight? Then one, as a welcome gift."
      it: "Premio fedeltà! {giver} dà a {receiver} un baciamano per ogni anno da cui vi conoscete, fino a dieci. Vi conoscete da stasera? Allora uno, di benvenuto."
      da: "{giver} udbetaler anciennitet til {receiver}: ét håndkys for hvert år, I har kendt hinanden, højst ti. Har I først mødt hinanden i aften? Så ét som velkomstgave."
