title: Party
who: Who is here?
who_count: Who is here? {count} so far
who_help: Let somebody come, go or sit out, and see the code for phones.
by_phone: "With a phone: turn phones on, and scan the code."
by_code: "With a phone: point its camera at the code."
by_pad: "Each further pad: press any button on it."
by_keyboard: Or choose Add a person. You can all share one pad, or the keyboard.
use_phones: Play on phones
use_phones_help: Shows a code to scan. No app, only the same Wi-Fi.
ready: Everybody’s here!
add: Add a person
add_again: Here again?
tip_card: Choose anybody to change their name, character or partner.
tip_pad: 🎮 Holding a pad? Press any button on it.
tip_again: Choose those who are here again, or add somebody new.
nobody_yet: Nobody is here yet. Let somebody in first.
is_here: 📱 {name} is here.
full: A party takes up to {count} people.
whose_pad: Whose is this pad?
somebody_new: Somebody new
passed_round: We pass it round

earlier: Earlier guests
all_of_last: Everybody from last time
forget_somebody: Forget somebody
forget_whom: Forget whom?

name: Name
character: Character
came_with: Came with
came_with_whom: Who did {name} come with?
came_with_help: Only people who came together are invited to games for couples.
nobody: Nobody
opt_in: In for couples’ games
opt_in_help: A couple is seated only once both have said yes.
host: The host’s phone
host_help: This phone becomes a remote control for the menus.
sit_out_now: Sit this game out
sit_out_now_help: The game goes on without them. They are back for the next.
sit_out_next: Sit the next game out
sit_out_next_help: They still get a star for being here.
up_to_them: 📱 Up to them
has_left: Going home
has_left_help: They keep their stars, and can come back under Earlier guests.
forget: Forget this person

what_to_play: What shall we play?
vote: Vote for it
on_the_list: Next on the list
tag: "For {count} · {minutes} min"
or_short: "{minutes} min · short game {short}"
all_play: Everybody plays
with_bots: Everybody, and bots
some_play: "{count} play at a time"
for_couples: For your {count} couples
needs_couples: Needs {count} couples
needs_somebody: Needs a player
bots_are_single: "{game} is for couples, and a party’s bots are single. Leave it out of --games."

next_time: "First next time:"
versus: VS
tip_seats: Choose a seat to change who sits there.
make_couple: Make a couple
add_seat: Add a seat
who_sits_here: Who sits here?
swap_seats: Change places
a_bot: A bot
are_you_in: Are you in?
bots_will_do: Add a seat to play against bots
waits_for_couples: At least {count} couples must say yes
opt_in_here: Only couples who say that they are in will play.
opt_in_on_phones: "📱 Couples who want to play: say so on your phones, both of you."

wake: 📱 {names}, look at your phone! Or press OK to play here.
to_stars: On to the stars
back: Back to the party
finale: Finale
finale_help: Ends the evening, with awards and a picture.
leave: Leave the party
discard: Throw this party away?
damaged: The party’s file was damaged, and has been set aside as {file}. A game that was under way can still be continued.
people_damaged: The list of earlier guests was damaged, and has been set aside as {file}.

who_are_you: Which one are you?
who_are_you_note: Tap your name.
i_am_new: I’m not on this list
is_full: The party is full
is_full_note: Once somebody has left, you can take their place.
you_are_in: You are in!
you_are_in_note: You can lock your phone. The TV calls you when it is your turn.
cast_vote: What shall we play?
you_are_next: You go first in the next game.
you_left: You have left the party
you_left_note: Your stars are kept.
come_back: Come back
you_sit_out: You are sitting this one out
you_sit_out_note: You are back in for the game after.
play_after_all: Play after all
play_here: Play on this phone
next_up: "Next: {game}"
for_couples_only: This game is for couples
for_couples_note: If you came with somebody, say who below. Or just enjoy the show.
are_you_in_note: You would play with {names}. If you would rather watch, do nothing.
i_am_in: I’m in!
rather_watch: I’d rather watch
once_both_are_in: You get a seat once {names} has said yes too.
yes_came_with: Yes, I came with {name}
not_together: No, we didn’t
awaiting_partner: Now {name} has to confirm, on their phone, that you came together.
thanks: Thanks for tonight!
