too_heavy:
  what: Questa musica occupa più di {most} MB.
  mend: Salvala come MP3, o scegli un brano più corto.
m4a:
  what: Questo è un M4A o un video, che il gioco non sa riprodurre.
  mend: Convertilo in MP3, con Musica, iTunes o VLC. Rinominarlo non basta.
locked:
  what: Questa musica è protetta, e si sente solo nell’app da cui viene.
  mend: Scegli un file MP3, OGG, WAV o FLAC.
no_music:
  what: Questa non è musica che il gioco sa riprodurre, oppure è danneggiata.
  mend: Salvala come MP3, OGG, WAV o FLAC. Rinominarla non basta.
