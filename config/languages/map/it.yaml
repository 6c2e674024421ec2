missing:
  what: "Il file “{name}” non esiste."
  mend: "Metti lì il file, oppure apri la mappa in Tiled e indica dove si trova."
outside:
  what: "“{name}” si trova fuori dalla cartella del gioco."
  mend: "Copia il file nella cartella del gioco e scegli quella copia in Tiled."
unreadable:
  what: "Impossibile leggere questo file."
  mend: "Controlla che esista, che sia un file normale e che tu abbia il permesso di leggerlo."
broken:
  what: "Questo file non si legge come XML o JSON di Tiled: è danneggiato o incompleto."
  mend: "Salvalo di nuovo da Tiled, oppure torna a una copia precedente."
not_a_map:
  what: "Questa non è una mappa di Tiled."
  mend: "Indica una mappa salvata da Tiled, per esempio un file .tmx o .tmj."
picture_for_map:
  what: "Questa è un’immagine, non una mappa di Tiled."
  mend: "In Tiled crea una nuova mappa, metti l’immagine (PNG o JPEG) su un livello immagine e segna un punto per ogni casella su un livello oggetti chiamato “path”. Salvala come board.tmx e indica quella come mappa."
not_a_tileset:
  what: "“{name}” non è un set di tasselli."
  mend: "In Tiled, sostituiscilo con un file .tsx o .tsj."
not_a_template:
  what: "“{name}” non è un modello di oggetto."
  mend: "In Tiled, sostituiscilo con un file .tx o .tj."
template_in_template:
  what: "Questo modello include un modello, cosa che Tiled non salva mai."
  mend: "Togli “template” dal suo oggetto, oppure salva di nuovo il modello da Tiled."
entities:
  what: "Questo file ha dichiarazioni XML proprie, come le entità, che Tiled non salva mai."
  mend: "Togli la parte <!DOCTYPE …>."
bad_value:
  what: "“{name}” non può essere “{value}”."
  mend: "Impostalo in Tiled e salva di nuovo."
no_value:
  what: "In “{part}” manca “{name}”."
  mend: "Impostalo in Tiled e salva di nuovo."
bad_tile_data:
  what: "I tasselli del livello “{layer}” sono danneggiati, o non sono i {count} richiesti dalle sue dimensioni."
  mend: "Salvalo di nuovo da Tiled, oppure torna a una copia precedente."
unknown_tile:
  what: "Il tassello {tile} non è in nessun set."
  mend: "In Tiled, cancella i tasselli segnati con una croce rossa, oppure ripristina il loro set."
unknown_mode:
  what: "Il livello “{layer}” ha il metodo di fusione “{mode}”, che il gioco non sa disegnare, quindi viene disegnato come Normale."
  mend: "Scegli un altro metodo di fusione in Tiled."
blended_group:
  what: "Il gruppo “{layer}” ha il metodo di fusione “{mode}”, ma il gioco fonde solo i singoli livelli."
  mend: "In Tiled assegna quel metodo a ogni livello del gruppo, e Normale al gruppo."
embedded_picture:
  what: "Un’immagine è incorporata in questo file."
  mend: "Salva l’immagine come file accanto alla mappa e sceglila in Tiled."
not_a_picture:
  what: "Questa non è un’immagine che il gioco sa disegnare."
  mend: "Salvala di nuovo come PNG o JPEG."
damaged_picture:
  what: "Questa immagine è danneggiata o incompleta."
  mend: "Salvala di nuovo come PNG o JPEG."
picture_too_large:
  what: "Questa immagine supera i {limit} pixel di larghezza o di altezza."
  mend: "Rimpiccioliscila. Una TV mostra al massimo 3840 × 2160."
picture_too_heavy:
  what: "Questa immagine occupa più di {limit} MB."
  mend: "Salvala di nuovo come PNG o JPEG."
pictures_too_heavy:
  what: "Le immagini della mappa occupano in tutto più di {limit} MB."
  mend: "Usa meno immagini, o immagini più piccole."
too_many_notes:
  what: "Questa immagine contiene più di {limit} note compresse."
  mend: "Salvala di nuovo senza i metadati."
too_many_pixels:
  what: "Le immagini della mappa hanno in tutto più di {limit} pixel."
  mend: "Usa meno immagini, o immagini più piccole."
too_heavy:
  what: "La mappa, i suoi set di tasselli, i suoi modelli e i suoi disegni SVG occupano più di {limit} MB."
  mend: "Nelle proprietà della mappa in Tiled scegli un formato compresso per i livelli, oppure riduci la mappa."
too_many_parts:
  what: "I file della mappa hanno più di {limit} voci."
  mend: "Nelle proprietà della mappa in Tiled scegli un formato compresso per i livelli, oppure riduci la mappa."
too_deep:
  what: "Questo file ha più di {limit} livelli di annidamento."
  mend: "Metti meno gruppi uno dentro l’altro."
too_large:
  what: "La mappa supera i {limit} pixel di larghezza o di altezza."
  mend: "Riduci la mappa in Tiled e togli ciò che si trova lontano dal resto."
too_many_cells:
  what: "I livelli di tasselli hanno in tutto più di {limit} celle."
  mend: "Riduci la mappa in Tiled e togli ciò che si trova lontano dal resto."
too_many_chunks:
  what: "I livelli di tasselli sono salvati in più di {limit} blocchi."
  mend: "Scegli blocchi più grandi nelle proprietà della mappa in Tiled."
too_many_files:
  what: "La mappa usa più di {limit} file."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_layers:
  what: "La mappa usa più di {limit} livelli."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_tilesets:
  what: "La mappa usa più di {limit} set di tasselli."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_tiles:
  what: "La mappa usa più di {limit} tasselli."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_different_tiles:
  what: "La mappa usa più di {limit} tasselli diversi."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_frames:
  what: "La mappa usa più di {limit} fotogrammi di animazione."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_objects:
  what: "La mappa usa più di {limit} oggetti."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_points:
  what: "La mappa usa più di {limit} punti in poligoni e linee."
  mend: "Riducine il numero, oppure esporta lo scenario come un’unica immagine e mettila in un livello immagine."
too_many_tileset_tiles:
  what: "I set sono divisi in più di {limit} tasselli."
  mend: "Controlla la dimensione dei tasselli di ogni set, oppure ritaglia la sua immagine."
too_many_coats:
  what: "La grafica coprirebbe la mappa più di {limit} volte."
  mend: "Togli ciò che resta coperto, oppure esporta lo scenario come un’unica immagine."
too_much_scaling:
  what: "Per disegnare la mappa andrebbero ridimensionati più di {limit} pixel."
  mend: "Usa immagini più piccole, o mostra ciascuna in meno misure diverse."
