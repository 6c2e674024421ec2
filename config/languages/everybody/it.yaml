title: Rispondono tutti!
asked: Una domanda per tutti.
turn: Risponde {name}. Gli altri non guardino!
turns: Ora tocca a {names}
waiting: Si aspetta {names}
suspense: E la risposta è…
answer: Ecco la risposta!
late: Nessuna risposta
right: Risposta giusta per {names}!
many_right: "Risposte giuste: {number} su {asked}!"
all_right: Hanno indovinato tutti!
none_right: Non ha indovinato nessuno.
how: "Scegli in segreto prima che scada il tempo: sul telefono, o premendo la direzione della risposta. In una squadra decide la maggioranza."
