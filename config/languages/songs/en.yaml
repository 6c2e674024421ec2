too_heavy:
  what: This music takes more than {most} MB.
  mend: Save it as MP3, or choose a shorter piece.
m4a:
  what: This is an M4A or a video, which the game cannot play.
  mend: Convert it to MP3, with Music, iTunes or VLC. Renaming it is not enough.
locked:
  what: This music is copy-protected, and plays only in the app that it came from.
  mend: Choose an MP3, OGG, WAV or FLAC file.
no_music:
  what: This is not music that the game can play, or it is damaged.
  mend: Save it as MP3, OGG, WAV or FLAC. Renaming it is not enough.
