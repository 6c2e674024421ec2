too_heavy:
  what: Denne musik fylder over {most} MB.
  mend: Gem den som MP3, eller vælg et kortere nummer.
m4a:
  what: Dette er en M4A eller en video, som spillet ikke kan afspille.
  mend: Konvertér den til MP3 med Musik, iTunes eller VLC. Det er ikke nok at omdøbe den.
locked:
  what: Denne musik er kopibeskyttet og kan kun afspilles i den app, den kom fra.
  mend: Vælg en MP3-, OGG-, WAV- eller FLAC-fil.
no_music:
  what: Dette er ikke musik, spillet kan afspille, eller også er den beskadiget.
  mend: Gem den som MP3, OGG, WAV eller FLAC. Det er ikke nok at omdøbe den.
