"""What real consoles send to phones, for playing to the page."""

import json

from game.arcade.input.buttons import Button

GAMES = ("coppie", "venner", "oca", "partners")
_NAMES = ("Alessandra", "Massimiliano", "Carla", "Dan")
_ACTIONS = 120


def record(party, game, names=_NAMES, until=()):
    """The console, and the views of each phone in Italian, from the lobby on. `until` names kinds of view."""
    one = party("play", game, "--seed", "4", "--speed", "instant")
    phones = [one.seat(name, language="it") for name in names]
    one.driver.choose("start")
    one.driver.wait(1)
    one.driver.press(Button.CONFIRM)
    sent, missing = {}, set(until)

    def phones_have_played_enough():
        """With no help from the keyboard, which would dismiss each message before a phone could."""
        for phone in phones:
            missing.discard(name_of(phone.view))
            if (move := phone.plain_move()) not in (None, sent.get(phone)):
                sent[phone] = move
                phone.send(**move)
        has_enough = not missing if until else len(one.table.match.log) >= _ACTIONS
        return has_enough or one.driver.flow.games.finished

    one.until(phones_have_played_enough)
    one.driver.wait(1)
    one.frame()
    return one, [[view for view in phone.heard if view["type"] == "view"] for phone in phones]


def kind_of(view):
    """Views of one kind have the same sorts of buttons."""
    ask = view.get("ask") or {}
    return (
        view["screen"],
        ask.get("kind", ""),
        "reading" * (view.get("reading") is not None),
        "seated" * bool(view.get("places") and view["piece"]),
        "discarded" * bool(view.get("discarded")),
        *(option["id"] for option in ask.get("options", ()) if option["secondary"]),
        "swap" * any("swap" in move for move in ask.get("moves", ())),
        _split_in(ask),
    )


def name_of(view):
    return "-".join(filter(None, kind_of(view)))


def _split_in(ask):
    """Between two pieces, the first part of a split settles the second, and so Move comes up ready."""
    splits = [move["hops"] for move in ask.get("moves", ()) if len(move["hops"]) > 1 and "swap" not in move]
    pieces = {ask["hops"][hop]["from"] for hops in splits for hop in hops}
    return "" if not pieces else "split-in-two" if len(pieces) == 2 else "split"


def wordiest_of_each_kind(phones):
    """By name, each with the views that came after it."""
    found = {}
    for views in phones:
        for index, view in enumerate(views):
            name = name_of(view)
            if name not in found or len(json.dumps(view)) > len(json.dumps(found[name][0])):
                found[name] = (view, views[index + 1 :])
    return found
