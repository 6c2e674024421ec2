not_a_font:
  what: “{name}” er ikke en skrifttype, der kan bruges.
  mend: Angiv en TTF-, OTF- eller TTC-fil. Webskrifttyper (WOFF), zip-filer og skrifttyper med farveemoji duer ikke.
big_fonts:
  what: Skrifttyperne fylder mere end {most} MB.
  mend: Behold kun én vægt af hver, og kun de sprog, spillet bruger.
no_font:
  what: "Ingen skrifttype har disse tegn, så de ville blive vist som firkanter: {name} (det første er {code})."
  mend: "Læg en skrifttype, der har dem, fx en af de gratis Noto-skrifttyper, i spillets mappe, og angiv den i game.yaml: “font: min-skrift.ttf”."
borrowed_font:
  what: Tegnene {value} kommer fra en skrifttype på denne computer, {name}. En anden computer viser måske firkanter.
  mend: Før du sender spillet, så læg en skrifttype, du må dele, i dets mappe, og angiv den under “font”.
unseen_language:
  what: Teksterne på {names} bliver aldrig vist, fordi spillet følger menuernes sprog.
  mend: "For at spille på et af dem, så føj en linje som “language: {code}” til game.yaml."
