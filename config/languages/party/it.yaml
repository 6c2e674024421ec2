title: Festa
who: Chi c’è?
who_count: Chi c’è? Per ora {count}
who_help: Fai entrare, uscire o riposare qualcuno, e mostra il codice per i telefoni.
by_phone: "Col telefono: attiva i telefoni e inquadra il codice."
by_code: "Col telefono: inquadra il codice con la fotocamera."
by_pad: "Ogni altro controller: premi un suo tasto."
by_keyboard: Oppure scegli Aggiungi qualcuno. Basta un controller, o la tastiera.
use_phones: Gioca coi telefoni
use_phones_help: Mostra un codice da inquadrare. Niente app, solo lo stesso Wi-Fi.
ready: Ci siamo tutti!
add: Aggiungi qualcuno
add_again: Di nuovo qui?
tip_card: Scegli qualcuno per cambiarne nome, personaggio o partner.
tip_pad: 🎮 Hai un controller? Premi un suo tasto.
tip_again: Scegli chi è di nuovo qui, o aggiungi qualcuno.
nobody_yet: Non c’è ancora nessuno. Prima fai entrare qualcuno.
is_here: 📱 C’è anche {name}.
full: A una festa si può essere al massimo in {count}.
whose_pad: Di chi è questo controller?
somebody_new: Una persona nuova
passed_round: Ce lo passiamo

earlier: Ospiti precedenti
all_of_last: Tutti quelli dell’altra volta
forget_somebody: Dimentica qualcuno
forget_whom: Chi dimenticare?

name: Nome
character: Personaggio
came_with: In coppia con
came_with_whom: Con chi è in coppia {name}?
came_with_help: Ai giochi per coppie si invita solo chi è già in coppia.
nobody: Nessuno
opt_in: Gioca in coppia
opt_in_help: Una coppia gioca solo se dicono sì tutti e due.
host: Telefono di chi ospita
host_help: Questo telefono diventa un telecomando per i menu.
sit_out_now: Salta questa partita
sit_out_now_help: La partita continua lo stesso. Rientra alla prossima.
sit_out_next: Salta la prossima partita
sit_out_next_help: Riceve comunque una stella per la presenza.
up_to_them: 📱 Decide da sé
has_left: Va a casa
has_left_help: Tiene le sue stelle, e può tornare da Ospiti precedenti.
forget: Dimentica questa persona

what_to_play: A cosa giochiamo?
vote: Vota questo
on_the_list: Prossimo in lista
tag: "In {count} · {minutes} min"
or_short: "{minutes} min · partita breve {short}"
all_play: Giocano tutti
with_bots: Tutti, con i bot
some_play: Si gioca in {count} per volta
for_couples: Per le vostre {count} coppie
needs_couples: Servono {count} coppie
needs_somebody: Serve chi giochi
bots_are_single: "{game} è per coppie, e i bot di una festa sono single. Toglilo da --games."

next_time: "Prima la prossima volta:"
versus: VS
tip_seats: Scegli un posto per cambiare chi ci siede.
make_couple: Forma una coppia
add_seat: Aggiungi un posto
who_sits_here: Chi si siede qui?
swap_seats: Scambia i posti
a_bot: Un bot
are_you_in: Ci state?
bots_will_do: Aggiungi un posto per giocare coi bot
waits_for_couples: Devono dire sì almeno {count} coppie
opt_in_here: Giocano solo le coppie che dicono di sì.
opt_in_on_phones: "📱 Coppie che vogliono giocare: ditelo sul telefono, tutti e due."

wake: 📱 {names}, guarda il telefono! Oppure OK per giocare qui.
to_stars: Alle stelle!
back: Torna alla festa
finale: Finale
finale_help: Chiude la serata, con i premi e una foto.
leave: Esci dalla festa
discard: Buttare via questa festa?
damaged: Il file della festa era danneggiato, ed è stato messo da parte come {file}. Una partita in corso si può ancora continuare.
people_damaged: L’elenco degli ospiti precedenti era danneggiato, ed è stato messo da parte come {file}.

who_are_you: Chi sei?
who_are_you_note: Tocca il tuo nome.
i_am_new: Non sono nell’elenco
is_full: La festa è al completo
is_full_note: Quando qualcuno va via, puoi prendere il suo posto.
you_are_in: Ci sei!
you_are_in_note: Puoi bloccare il telefono. La TV ti chiama quando tocca a te.
cast_vote: A cosa giochiamo?
you_are_next: Alla prossima partita hai la precedenza.
you_left: Hai lasciato la festa
you_left_note: Le tue stelle restano.
come_back: Rientra
you_sit_out: Questa la salti
you_sit_out_note: Rientri alla partita dopo.
play_after_all: Gioco lo stesso
play_here: Gioca su questo telefono
next_up: "Ora si gioca a {game}"
for_couples_only: Questo gioco è per coppie
for_couples_note: Se sei in coppia, di’ con chi qui sotto. Oppure goditi lo spettacolo.
are_you_in_note: Giocheresti con {names}. Se preferisci guardare, non fare nulla.
i_am_in: Ci sto!
rather_watch: Preferisco guardare
once_both_are_in: Avrete un posto quando anche {names} avrà detto sì.
yes_came_with: Sì, sono in coppia con {name}
not_together: No, non è così
awaiting_partner: Ora {name} deve confermare sul suo telefono che siete in coppia.
thanks: Grazie per la serata!
