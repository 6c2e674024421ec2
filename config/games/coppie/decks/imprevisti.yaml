# Imprevisti: strokes of luck, mishaps and small tasks for the whole table (do: [perform]).
# Every card names {holder}, {partner} or both. The text of a mechanical card is only
# the story: the console prints the consequence from the do list.
format: 1
cards:
  - icon: "🪑"
    do: [{move: +1}]
    text:
      en: "{holder} shuffles a chair along, ever so casually, to hear the row at the next table."
      it: "{holder} sposta la sedia, con aria indifferente, per sentire meglio la lite al tavolo accanto."
      da: "{holder} rykker ganske diskret sin stol for bedre at kunne høre skænderiet ved nabobordet."
  - icon: "🥪"
    do: [{move: +1}]
    text:
      en: "{partner} slips on a slice of mortadella and styles it out as a dance step."
      it: "{partner} scivola su una fetta di mortadella e lo spaccia per un passo di danza."
      da: "{partner} glider i en skive mortadella og lader, som om det var et dansetrin."
  - icon: "🥐"
    do: [{move: +2}]
    text:
      en: "The bakery opens its back door at two in the morning. {holder} follows the smell, eyes closed, feet barely touching the ground."
      it: "Alle due di notte il forno tira fuori i cornetti. {holder} segue il profumo quasi senza toccare terra."
      da: "Bageren åbner bagdøren klokken to om natten. {holder} følger duften næsten uden at røre jorden."
  - icon: "🌂"
    do: [{move: +2}]
    text:
      en: "{partner} holds up an umbrella and forty tourists fall in behind. There is no stopping now."
      it: "{partner} alza un ombrello e quaranta turisti si accodano. Ormai fermarsi è impossibile."
      da: "{partner} løfter en paraply, og fyrre turister følger straks trop. Nu kan I ikke stoppe."
  - icon: "🍉"
    do: [{move: +2}]
    text:
      en: "A watermelon is rolling down the street with nobody in charge of it. {holder} has always wanted a watermelon."
      it: "Un’anguria rotola giù per la via, senza padrone. {holder} ha sempre desiderato un’anguria."
      da: "En herreløs vandmelon triller ned ad gaden. {holder} har altid ønsket sig en vandmelon."
  - icon: "🫣"
    do: [{move: +3}]
    text:
      en: "{holder} spots an ex by the fountain. {partner} had no idea anyone could walk this fast."
      it: "{holder} avvista una vecchia fiamma vicino alla fontana. {partner} non sapeva che si potesse camminare così in fretta."
      da: "{holder} får øje på en eks ved springvandet. {partner} anede ikke, at man kunne gå så hurtigt."
  - icon: "🪗"
    do: [{move: +3}]
    text:
      en: "{partner} tries a few notes on an accordion. The crowd parts at once."
      it: "{partner} prova due note alla fisarmonica. La folla si apre all’istante."
      da: "{partner} prøver et par toner på en harmonika. Der bliver øjeblikkelig fri bane."
  - icon: "☕"
    do: [{move: +4}]
    text:
      en: "{holder} orders a fourth espresso, and can now hear colours. {partner} hangs on to a sleeve."
      it: "Al quarto caffè, {holder} comincia a sentire il rumore dei colori. {partner} si aggrappa a una manica."
      da: "Efter den fjerde espresso kan {holder} høre farver. {partner} klamrer sig til et ærme."
  - icon: "🌬️"
    do: [{move: +4}]
    text:
      en: "A bedsheet blows off the washing line. {holder} grabs two corners, {partner} the other two, and it turns out you can sail."
      it: "Un lenzuolo vola via dallo stendino. {holder} afferra due angoli, {partner} gli altri due: scoprite di avere il vento in poppa."
      da: "Et lagen blæser af tørresnoren. {holder} griber to hjørner, {partner} de to andre, og så går det ellers for fulde sejl."
  - icon: "🚗"
    do: [{move: +5}]
    text:
      en: "Three nuns in a Fiat 500 offer {holder} and {partner} a lift. Sister Agata used to be a rally driver."
      it: "Tre suore in Cinquecento danno un passaggio a {holder} e {partner}. Suor Agata, prima dei voti, correva nei rally."
      da: "Tre nonner i en Fiat 500 giver {holder} og {partner} et lift. Søster Agata er tidligere rallykører."
  - icon: "📸"
    do: [{move: -1}]
    text:
      en: "“Back a bit,” says the photographer. “Bit more.” {holder} and {partner} aren’t even in the picture."
      it: "«Un po’ più indietro», dice il fotografo. «Ancora un po’.» {holder} e {partner} non sono nemmeno nella foto."
      da: "“Lidt længere tilbage,” siger fotografen. “Lidt endnu.” {holder} og {partner} er ikke engang med på billedet."
  - icon: "👞"
    do: [{move: -1}]
    text:
      en: "{partner} strides on magnificently. One shoe, wedged in the cobbles, does not."
      it: "{partner} prosegue con passo trionfale. Una scarpa, incastrata tra i sampietrini, no."
      da: "{partner} skrider stolt videre. Den ene sko har valgt at blive mellem brostenene."
  - icon: "🪿"
    do: [{move: -2}]
    text:
      en: "A goose is blocking the alley. {holder} tries reasoning with it. The goose has the better arguments."
      it: "Un’oca sbarra il vicolo. {holder} prova a farla ragionare, ma l’oca ha argomenti migliori."
      da: "En gås spærrer gyden. {holder} prøver at tale den til fornuft. Gåsen har de bedste argumenter."
  - icon: "🧶"
    do: [{move: -2}]
    text:
      en: "{partner} snagged a jumper on the church door and has been unravelling ever since. You had better follow the wool."
      it: "Il maglione di {partner} si è impigliato nel portone della chiesa e si sta disfacendo. Tocca tornare indietro seguendo il filo."
      da: "{partner} hang fast i kirkedøren, og nu er det meste af trøjen trævlet op. I må hellere følge garnet tilbage."
  - icon: "🧹"
    do: [{move: -2}]
    text:
      en: "Signora Pina has just mopped this bit. One look at {holder}. One look at the footprints. No words are needed."
      it: "La signora Pina ha appena lavato per terra. Guarda {holder}. Guarda le impronte. Non serve che parli."
      da: "Signora Pina har lige vasket fliserne. Ét blik på {holder}. Ét blik på fodsporene. Ord er overflødige."
  - icon: "🗺️"
    do: [{move: -3}]
    text:
      en: "{holder} has been navigating with great confidence, using a map of Bologna. This is not Bologna."
      it: "{holder} fa strada con grande sicurezza, cartina di Bologna alla mano. Questa non è Bologna."
      da: "{holder} har vist vej med stor sikkerhed efter et kort over Bologna. Dette er ikke Bologna."
  - icon: "🎺"
    do: [{move: -3}]
    text:
      en: "{partner} stops to tie a lace and is swept up by a brass band heading the other way."
      it: "{partner} si china ad allacciarsi una scarpa e finisce dentro la banda del paese, che marcia in senso opposto."
      da: "{partner} stopper for at binde snørebånd og bliver fejet med af et hornorkester på vej i modsat retning."
  - icon: "🍍"
    do: [{move: -4}]
    text:
      en: "{holder} asks, quite loudly, for pineapple on a pizza. You are both escorted to the edge of town."
      it: "{holder} chiede, a voce piuttosto alta, l’ananas sulla pizza. I vigili vi accompagnano ai confini del comune."
      da: "{holder} beder temmelig højt om ananas på pizzaen. I bliver begge eskorteret til bygrænsen."
  - icon: "🔥"
    do: [{move: -5}]
    text:
      en: "“You did turn the oven off?” asks {holder}. {partner} goes very quiet."
      it: "«Il gas l’hai chiuso, vero?» chiede {holder}. Da {partner}, un lungo silenzio."
      da: "“Du slukkede for ovnen, ikke?” spørger {holder}. {partner} bliver meget stille."
  - icon: "🐈"
    do: [{skip: 1}]
    text:
      en: "A cat has fallen asleep on {partner}. Nothing can be done. Those are the rules."
      it: "Un gatto si è addormentato in braccio a {partner}. Non ci si può fare niente: è la legge."
      da: "En kat er faldet i søvn på skødet af {partner}. Der er ikke noget at gøre. Sådan er reglerne."
  - icon: "🍲"
    do: [{skip: 1}]
    text:
      en: "{holder} tells a nonna, “I couldn’t eat another thing.” In Italian, this means “Bring the lasagne.”"
      it: "{holder} dice a una nonna: «Basta così, grazie». La nonna capisce: «Porti pure le lasagne»."
      da: "{holder} siger “ellers tak” til en bedstemor. På italiensk betyder det “kom bare med lasagnen”."
  - icon: "🍨"
    do: [{skip: 1}]
    text:
      en: "Sixty-four flavours of gelato, and {partner} would like to try just one more before deciding."
      it: "Sessantaquattro gusti di gelato, e {partner} vorrebbe assaggiarne solo un altro prima di decidere."
      da: "Isboden har fireogtres slags, og {partner} skal bare lige smage én til, før der bliver valgt."
  - icon: "🎟️"
    do: [{skip: 1}]
    text:
      en: "{holder} takes a ticket at the post office: number ninety-four. Now serving: number six."
      it: "{holder} prende il numerino alle poste: novantaquattro. Stanno servendo il sei."
      da: "{holder} trækker nummer fireoghalvfems på posthuset. De er nået til nummer seks."
  - icon: "⛲"
    do: [throw_again]
    text:
      en: "{partner} tosses a coin into the fountain. The fountain is out of small change, and pays the difference in dice."
      it: "{partner} lancia una moneta nella fontana. La fontana, che non ha spicci, dà il resto in dadi."
      da: "{partner} kaster en mønt i springvandet. Det har ingen småpenge og giver tilbage i terninger."
  - icon: "🐦"
    do: [throw_again]
    text:
      en: "A pigeon scores a direct hit on {holder}. The whole piazza swears that this is tremendously lucky."
      it: "Un piccione centra in pieno {holder}. Tutta la piazza giura che porta una fortuna sfacciata."
      da: "En due rammer {holder} med en fuldtræffer. Hele torvet sværger på, at det bringer held."
  - icon: "🕰️"
    do: [throw_again]
    text:
      en: "The town clock strikes thirteen. Nobody else has plans for the extra hour, so {holder} and {partner} take it."
      it: "Il campanile batte tredici rintocchi. Quell’ora in più non la reclama nessuno: se la prendono {holder} e {partner}."
      da: "Rådhusuret slår tretten. Ingen andre har planer for den ekstra time, så {holder} og {partner} snupper den."
  - icon: "🤝"
    do: [throw_again]
    text:
      en: "{partner} turns out to have a cousin whose dentist knows the mayor. One quiet word, and it’s all arranged."
      it: "{partner} ha un cugino il cui dentista conosce il sindaco. Basta una parolina."
      da: "{partner} viser sig at have en fætter, hvis tandlæge kender borgmesteren. Så kan den slags jo ordnes."
  - icon: "🕶️"
    do: [{trade: leader}]
    text:
      en: "In dark glasses, {holder} and {partner} are mistaken for film stars. The best table in the piazza is cleared, diners and all."
      it: "Con gli occhiali scuri, {holder} e {partner} passano per stelle del cinema. Il tavolo migliore della piazza viene sgomberato, clienti compresi."
      da: "Med solbriller på bliver {holder} og {partner} forvekslet med filmstjerner. Torvets bedste bord bliver ryddet, gæsterne inklusive."
  - icon: "😇"
    do: [{trade: last}]
    text:
      en: "The priest preaches that the last shall be first. Deeply moved, {holder} volunteers. {partner} was not consulted."
      it: "Il parroco predica che gli ultimi saranno i primi. {holder} si commuove e offre il proprio posto, senza consultare {partner}."
      da: "Præsten prædiker, at de sidste skal blive de første. {holder} bliver dybt rørt og tilbyder sin plads. {partner} er ikke blevet spurgt."
  - icon: "👉"
    do: [{trade: ahead}]
    text:
      en: "“Look, a flying cannolo!” cries {partner}. Incredibly, the couple in front look."
      it: "«Guardate, un cannolo che vola!» grida {partner}. Incredibile: la coppia davanti ci casca."
      da: "“Se, en flyvende cannoli!” råber {partner}. Utroligt nok hopper parret foran på den."
  - icon: "🚪"
    do: [{trade: behind}]
    text:
      en: "{holder} holds the door for the couple behind. They sail through without so much as a “grazie”."
      it: "{holder} tiene la porta alla coppia che segue. Quella passa avanti senza nemmeno un grazie."
      da: "{holder} holder døren for parret bagved. De spankulerer forbi uden så meget som et “grazie”."
  - icon: "🎭"
    do: [{trade: choice}]
    text:
      en: "At the masked ball, {holder} finds the place cards unguarded. Who would ever know?"
      it: "Al ballo in maschera, {holder} trova i segnaposto incustoditi. Chi vuoi che se ne accorga?"
      da: "Til maskeballet finder {holder} bordkortene uden opsyn. Hvem skulle dog opdage det?"
  - icon: "⛈️"
    do: [perform]
    text:
      en: "A storm rolls over the piazza. Everyone copies {holder}: rub hands, click fingers, slap knees, thunder, and back to calm, all in 20 seconds."
      it: "Temporale in piazza! Fate come {holder}: sfregate le mani, schioccate le dita, battete sulle ginocchia, tuonate, poi silenzio. Tutto in 20 secondi."
      da: "Uvejr over torvet! Alle følger {holder}: Gnid hænder, knips, klask på lårene, lav torden, og bliv stille igen. Det hele på 20 sekunder."
  - icon: "🏟️"
    do: [perform]
    text:
      en: "The local team has finally scored! {partner} starts a Mexican wave: once round the room, once back, and once in slow motion."
      it: "La squadra del paese ha finalmente segnato! {partner} fa partire la ola: un giro, uno al contrario e uno al rallentatore."
      da: "Byens hold har endelig scoret! {partner} starter bølgen: én gang rundt, én gang retur og én gang i slowmotion."
  - icon: "🗳️"
    do: [perform]
    text:
      en: "Snap election! On a count of three from {holder}, everyone points at a new mayor, who must announce one ridiculous law."
      it: "Elezioni lampo! Al tre di {holder}, puntate il dito su chi deve governare il paese. Chi vince proclama subito una legge assurda."
      da: "Lynvalg! {holder} tæller til tre, og alle peger på byens nye borgmester, som straks skal indføre én tåbelig lov."
  - icon: "🐑"
    do: [perform]
    text:
      en: "The town can’t sleep. {partner} says “one”, and the room counts sheep up to ten, in no set order. Two voices at once? Start again; three tries."
      it: "Il paese non dorme. {partner} dice «una» e il gruppo conta le pecore fino a dieci, senza turni. Due voci insieme? Si ricomincia. Avete tre tentativi."
      da: "Byen kan ikke sove. {partner} siger “ét”, og I tæller får til ti uden fast rækkefølge. Taler to samtidig, er det forfra. I har tre forsøg."
  - icon: "🗣️"
    do: [perform]
    text:
      en: "{holder} whispers some juicy gossip about the baker to the next person, and so on round the room. The last to hear it announces the news."
      it: "{holder} sussurra a chi ha accanto un pettegolezzo sul fornaio, e la voce fa il giro della stanza. L’ultima persona dà la notizia a voce alta."
      da: "{holder} hvisker et saftigt rygte om bageren til sin nabo, og så går det stuen rundt. Den sidste siger højt, hvad det er blevet til."
  - icon: "🎻"
    do: [perform]
    text:
      en: "The orchestra has left its instruments on the coach, so each of you must imitate one. {partner} conducts for 15 seconds and hands out the solos."
      it: "L’orchestra ha lasciato gli strumenti sul pullman: fatene uno a testa, con la voce. {partner} dirige per 15 secondi e distribuisce gli assoli."
      da: "Orkestret har glemt instrumenterne i bussen, så alle må selv lave lydene. {partner} dirigerer i 15 sekunder og deler soloer ud."
  - icon: "🖼️"
    do: [perform]
    text:
      en: "Family portrait, 1890: {holder} has just announced who inherits the villa. Everyone, freeze mid-reaction for 10 seconds."
      it: "Ritratto di famiglia, 1890: {holder} ha appena rivelato a chi va la villa. Fate la faccia del caso e restate immobili per 10 secondi."
      da: "Familieportræt anno 1890: {holder} har netop afsløret, hvem der arver villaen. Alle stivner midt i reaktionen i 10 sekunder."
  - icon: "🍝"
    do: [perform]
    text:
      en: "Starting with {partner}, everyone names a pasta shape, real or invented. Suspect a fake? Cry “Basta!”, and whoever named it must describe it, deadpan."
      it: "A partire da {partner}, dite a turno un formato di pasta, vero o inventato. Al grido di «Dubito!», chi l’ha nominato deve descriverlo senza ridere."
      da: "Nævn på skift en pastatype, ægte eller opdigtet. {partner} begynder. Råber nogen “Basta!”, skal man beskrive sin pasta uden at grine."
  - icon: "🥱"
    do: [perform]
    text:
      en: "It’s getting late in the piazza. {holder} has 20 seconds to yawn as infectiously as possible. Everyone else: watch, and resist."
      it: "In piazza si è fatto tardi. {holder} ha 20 secondi per sbadigliare nel modo più contagioso possibile. Voi guardate, e resistete."
      da: "Det er blevet sent på torvet. {holder} har 20 sekunder til at gabe så smittende som muligt. Alle andre: Se på, og stå imod."
  - icon: "🫒"
    do: [perform]
    text:
      en: "{partner} shuts both eyes while the room silently agrees who ate the last olive. Everyone says “It wasn’t me”, and {partner} makes an arrest."
      it: "{partner} chiude gli occhi e il gruppo decide a gesti chi ha mangiato l’ultima oliva. Poi dite a turno «Io? Mai!» e {partner} procede all’arresto."
      da: "{partner} lukker øjnene, mens I lydløst aftaler, hvem der tog den sidste oliven. Alle siger “Det var ikke mig”, og {partner} foretager en anholdelse."
  - icon: "👀"
    do: [perform]
    text:
      en: "Everyone look at the floor. When {holder} says “Buonasera”, look up at someone. If your eyes meet, you are long-lost cousins: make a scene."
      it: "Occhi a terra! Al «Buonasera» di {holder}, alzateli su una persona a scelta. Se gli sguardi si incrociano, siete parenti che non si vedono da anni: fate festa."
      da: "Alle ser ned i gulvet. Når {holder} siger “Buonasera”, ser I op på en anden. Får I øjenkontakt, er I slægtninge, der ikke har set hinanden i årevis. Lav en scene!"
  - icon: "👏"
    do: [perform]
    text:
      en: "{partner} names one tiny thing achieved this week. The whole room responds as if it were opening night at La Scala."
      it: "{partner} racconta un minuscolo successo di questa settimana. Il pubblico risponde con un’ovazione da prima della Scala."
      da: "{partner} nævner én lillebitte ting, der er lykkedes i denne uge. Hele stuen jubler som til en premiere på La Scala."
  - icon: "🛒"
    do: [{move: +2}]
    text:
      en: "{holder} gets the trolley with the wonky wheel. For once, it pulls in exactly the right direction."
      it: "A {holder} tocca il carrello con la ruota storta. Per una volta, tira proprio dalla parte giusta."
      da: "{holder} får indkøbsvognen med det skæve hjul. For en gangs skyld trækker den i den rigtige retning."
  - icon: "🐕"
    do: [{move: +3}]
    text:
      en: "{partner} agrees to hold a Great Dane, just for a moment. The Great Dane has seen a cat."
      it: "{partner} accetta di tenere un alano, solo un attimo. L’alano ha visto un gatto."
      da: "{partner} lover at holde en granddanois, bare et øjeblik. Granddanoisen har set en kat."
  - icon: "🎤"
    do: [{move: +3}]
    text:
      en: "A street performer is looking for two volunteers. {holder} and {partner} are suddenly three streets away."
      it: "Un artista di strada cerca due persone dal pubblico. {holder} e {partner} sono già tre isolati più in là."
      da: "En gadegøgler leder efter to frivillige. {holder} og {partner} er pludselig tre gader væk."
  - icon: "👋"
    do: [{move: -2}]
    text:
      en: "{holder} waves back warmly at somebody who was waving to someone else. There is nothing for it but to retreat."
      it: "{holder} ricambia con calore un saluto destinato alla persona dietro. Non resta che battere in ritirata."
      da: "{holder} vinker hjerteligt tilbage til en, der vinkede til en anden. Der er kun én udvej: tilbagetog."
  - icon: "🪧"
    do: [{move: -2}]
    text:
      en: "One sign says “All directions”. The other says “Other directions”. {partner} picks the wrong one."
      it: "Un cartello dice «Tutte le direzioni». Quello accanto, «Altre direzioni». {partner} sceglie quello sbagliato."
      da: "På det ene skilt står der “Alle retninger”. På det andet “Andre retninger”. {partner} vælger forkert."
  - icon: "🧳"
    do: [{move: -3}]
    text:
      en: "At the top of two hundred steps, {holder} lets go of the suitcase to admire the view. It has excellent wheels."
      it: "In cima a duecento scalini, {holder} molla il trolley per ammirare il panorama. Le ruote sono ottime."
      da: "For enden af to hundrede trin slipper {holder} kufferten for at nyde udsigten. Den har fremragende hjul."
  - icon: "💒"
    do: [{skip: 1}]
    text:
      en: "{partner} offers to take one photo of a wedding party. All ninety guests hand over their phones."
      it: "{partner} si offre di fare una foto agli sposi. Tutti e novanta gli invitati porgono il telefono."
      da: "{partner} tilbyder at tage ét billede af et bryllupsselskab. Alle halvfems gæster rækker deres telefon frem."
  - icon: "🧥"
    do: [throw_again]
    text:
      en: "{holder} finds something in the pocket of last winter’s coat: a mint, a bus ticket and one throw, never used."
      it: "Nel cappotto dell’inverno scorso {holder} ritrova una mentina, un biglietto del tram e un tiro di dado mai usato."
      da: "I lommen på vinterfrakken finder {holder} en pastil, en busbillet og et helt ubrugt terningkast."
  - icon: "🛍️"
    do: [{trade: ahead}]
    text:
      en: "“We’re opening till number two.” {partner} has been training for this moment for years."
      it: "«Apre la cassa due.» {partner} si allena da anni per questo momento."
      da: "“Vi åbner kasse to.” {partner} har trænet til dette øjeblik i årevis."
  - icon: "🧭"
    do: [{trade: behind}]
    text:
      en: "{holder} tells the couple behind about a shortcut, entirely made up. Annoyingly, it exists."
      it: "{holder} consiglia alla coppia che segue una scorciatoia inventata di sana pianta. Purtroppo esiste."
      da: "{holder} bilder parret bagved ind, at der er en smutvej. Irriterende nok findes den."
  - icon: "🎆"
    do: [perform]
    text:
      en: "The town has no money for fireworks. Whoever {holder} points at goes “Wheee… bang!”, and the rest go “Oooh”. You have 15 seconds, grand finale included."
      it: "Il Comune non ha i soldi per i fuochi. {holder} indica una persona, che fa «Fiuuu… pum!», e il resto fa «Oooh». Avete 15 secondi, gran finale compreso."
      da: "Byen har ikke råd til fyrværkeri. Den, {holder} peger på, siger “Fiuuu … bang!”, og resten siger “Nøøøj”. I har 15 sekunder inklusive den store finale."
  - icon: "🧘"
    do: [perform]
    text:
      en: "Yoga in the piazza. On a sign from {partner}, everyone hums “Om” on a note of their own. You have 15 seconds to drift onto the same one."
      it: "Yoga in piazza. Al cenno di {partner} parte un «Om» generale, ogni voce su una nota diversa. Avete 15 secondi per ritrovarvi sulla stessa."
      da: "Yoga på torvet. På tegn fra {partner} nynner alle “Om” på hver sin tone. I har 15 sekunder til at glide sammen på den samme."
  - icon: "🏖️"
    do: [perform]
    text:
      en: "Town referendum! {holder} reads, and everyone leans left or right: sea or mountains? Early or late? Cats or dogs? Wave to whoever voted like you."
      it: "Referendum! {holder} legge e voi vi inclinate a sinistra o a destra: mare o montagna? Alba o notte? Cani o gatti? Salutate chi ha votato come voi."
      da: "Folkeafstemning! {holder} læser op, og alle læner sig til venstre eller højre: Hav eller bjerge? A- eller B-menneske? Hund eller kat? Vink til dem, der stemte som dig."
  - icon: "🌻"
    do: [perform]
    text:
      en: "The council is short of medals. Starting with {holder}, everyone turns to the person on their left and thanks them for one small thing."
      it: "In Comune sono finite le medaglie. A partire da {holder}, ogni persona ringrazia chi ha alla sua sinistra per una piccola cosa."
      da: "Kommunen er løbet tør for medaljer. {holder} begynder, og så takker alle på skift naboen til venstre for én lille ting."
