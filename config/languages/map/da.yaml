missing:
  what: "Filen “{name}” findes ikke."
  mend: "Læg filen der, eller åbn kortet i Tiled, og vis, hvor den ligger."
outside:
  what: "“{name}” ligger uden for spillets mappe."
  mend: "Kopiér filen ind i spillets mappe, og vælg kopien i Tiled."
unreadable:
  what: "Filen kan ikke læses."
  mend: "Tjek, at den findes, at det er en almindelig fil, og at du må læse den."
broken:
  what: "Filen kan ikke læses som Tileds XML eller JSON: den er beskadiget eller ufuldstændig."
  mend: "Gem filen igen fra Tiled, eller gå tilbage til en tidligere kopi."
not_a_map:
  what: "Dette er ikke et Tiled-kort."
  mend: "Angiv et kort, der er gemt i Tiled, fx en .tmx- eller .tmj-fil."
picture_for_map:
  what: "Dette er et billede, ikke et Tiled-kort."
  mend: "Lav et nyt kort i Tiled, læg billedet (PNG eller JPEG) på et billedlag, og sæt et punkt for hvert felt på et objektlag med navnet “path”. Gem det som board.tmx, og angiv den fil som kort."
not_a_tileset:
  what: "“{name}” er ikke et tileset."
  mend: "Erstat det med en .tsx- eller .tsj-fil i Tiled."
not_a_template:
  what: "“{name}” er ikke en objektskabelon."
  mend: "Erstat den med en .tx- eller .tj-fil i Tiled."
template_in_template:
  what: "Skabelonen indeholder en skabelon, og det gemmer Tiled aldrig."
  mend: "Fjern “template” fra dens objekt, eller gem skabelonen igen fra Tiled."
entities:
  what: "Filen har sine egne XML-erklæringer, fx entiteter, og dem gemmer Tiled aldrig."
  mend: "Fjern delen <!DOCTYPE …>."
bad_value:
  what: "“{name}” kan ikke være “{value}”."
  mend: "Angiv værdien i Tiled, og gem igen."
no_value:
  what: "“{name}” mangler i “{part}”."
  mend: "Angiv værdien i Tiled, og gem igen."
bad_tile_data:
  what: "Fliserne i laget “{layer}” er beskadigede, eller der er ikke de {count}, som lagets størrelse kræver."
  mend: "Gem filen igen fra Tiled, eller gå tilbage til en tidligere kopi."
unknown_tile:
  what: "Flise {tile} findes ikke i noget tileset."
  mend: "Slet de fliser, der har et rødt kryds i Tiled, eller gendan deres tileset."
unknown_mode:
  what: "Laget “{layer}” har blandingstilstanden “{mode}”, som spillet ikke kan tegne, så det tegnes som Normal."
  mend: "Vælg en anden blandingstilstand til det i Tiled."
blended_group:
  what: "Gruppen “{layer}” har blandingstilstanden “{mode}”, men spillet blander kun enkelte lag."
  mend: "Giv hvert lag i gruppen den tilstand i Tiled, og sæt gruppen til Normal."
embedded_picture:
  what: "Et billede er indlejret i filen."
  mend: "Gem billedet som en fil ved siden af kortet, og vælg det i Tiled."
not_a_picture:
  what: "Dette er ikke et billede, som spillet kan tegne."
  mend: "Gem det igen som PNG eller JPEG."
damaged_picture:
  what: "Billedet er beskadiget eller ufuldstændigt."
  mend: "Gem det igen som PNG eller JPEG."
picture_too_large:
  what: "Billedet er mere end {limit} pixel bredt eller højt."
  mend: "Gør det mindre. Et tv viser højst 3840 × 2160."
picture_too_heavy:
  what: "Billedet fylder mere end {limit} MB."
  mend: "Gem det igen som PNG eller JPEG."
pictures_too_heavy:
  what: "Kortets billeder fylder tilsammen mere end {limit} MB."
  mend: "Brug færre eller mindre billeder."
too_many_notes:
  what: "Billedet indeholder mere end {limit} komprimerede noter."
  mend: "Gem det igen uden metadata."
too_many_pixels:
  what: "Kortets billeder har tilsammen mere end {limit} pixel."
  mend: "Brug færre eller mindre billeder."
too_heavy:
  what: "Kortet og dets tilesets, skabeloner og SVG-tegninger fylder mere end {limit} MB."
  mend: "Vælg et komprimeret lagformat i kortets egenskaber i Tiled, eller gør kortet mindre."
too_many_parts:
  what: "Kortets filer har mere end {limit} poster."
  mend: "Vælg et komprimeret lagformat i kortets egenskaber i Tiled, eller gør kortet mindre."
too_deep:
  what: "Filen er indlejret i mere end {limit} niveauer."
  mend: "Læg færre grupper inden i hinanden."
too_large:
  what: "Kortet er mere end {limit} pixel bredt eller højt."
  mend: "Gør kortet mindre i Tiled, og fjern alt, der ligger langt fra resten."
too_many_cells:
  what: "Fliselagene har tilsammen mere end {limit} celler."
  mend: "Gør kortet mindre i Tiled, og fjern alt, der ligger langt fra resten."
too_many_chunks:
  what: "Fliselagene er gemt i mere end {limit} blokke."
  mend: "Vælg en større blokstørrelse i kortets egenskaber i Tiled."
too_many_files:
  what: "Kortet bruger mere end {limit} filer."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_layers:
  what: "Kortet bruger mere end {limit} lag."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_tilesets:
  what: "Kortet bruger mere end {limit} tilesets."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_tiles:
  what: "Kortet bruger mere end {limit} fliser."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_different_tiles:
  what: "Kortet bruger mere end {limit} forskellige fliser."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_frames:
  what: "Kortet bruger mere end {limit} animationsbilleder."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_objects:
  what: "Kortet bruger mere end {limit} objekter."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_points:
  what: "Kortet bruger mere end {limit} punkter i polygoner og linjer."
  mend: "Fjern nogle, eller eksportér baggrunden som ét billede, og læg det i et billedlag."
too_many_tileset_tiles:
  what: "Kortets tilesets er delt i mere end {limit} fliser."
  mend: "Tjek flisestørrelsen i hvert tileset, eller beskær dets billede."
too_many_coats:
  what: "Grafikken ville dække kortet mere end {limit} gange."
  mend: "Fjern det, der er dækket af andet, eller eksportér baggrunden som ét billede."
too_much_scaling:
  what: "For at tegne kortet skulle mere end {limit} pixel skaleres."
  mend: "Brug mindre billeder, eller vis hvert af dem i færre forskellige størrelser."
