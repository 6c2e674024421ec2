"""Getting a driven party to the moments at which it plays along."""

from game.arcade.input.buttons import Button
from game.scenes.play.scene import TableScene
from game.storage.files import packs_folder
from tools.along_tour import write_games


def at_a_party(party, people, *arguments):
    """Everybody is on a phone, and their places among the phones are their seats."""
    write_games(packs_folder())
    one = party("party", "--seed", "1", *arguments)
    for n in range(people):
        one.arrive(f"Guest {n}")
    couples_at(one)
    return one


def couples_at(one):
    """Pairs people off in the order in which they came, and has them opt in."""
    roster = one.evening.roster
    for first, second in zip(roster.members[::2], roster.members[1::2], strict=False):
        roster.pair(first, second)
        roster.opt_in(first, True)
        roster.opt_in(second, True)


def open_options(one, game, *turned_on):
    """And starts the game."""
    one.set_up(game)
    one.driver.choose("options", *turned_on, "done", "start")
    if not one.driver.showing(TableScene):
        one.driver.choose("next")


def kind_up(one):
    prompts = one.table.view().prompts
    return prompts[0].kind if prompts else None


def reach(one, kind):
    """Plays on until the TV and the phones show a prompt of that kind."""
    one.play_until(lambda: kind_up(one) == kind)
    one.driver.await_turn()
    one.pass_time(1)


def set_a_limit(one, phone):
    limit = {"stay_together": False, "skip_kisses": True, "level": "daring"}
    one.reply(phone, lambda: phone.send("limit", **limit), "view")
    one.pass_time(1)


def give(one, option):
    """Answers the first prompt, as its seat's phone would."""
    prompt = one.table.view().prompts[0]
    one.driver.top(TableScene).submit(one.table.answer_from(prompt.seats[0], prompt, option))
    one.driver.frame()


def undo(one):
    driver = one.driver
    driver.press(Button.PAUSE)
    driver.choose("undo")
    if not driver.showing(TableScene):
        driver.choose("yes")
    driver.await_turn()
