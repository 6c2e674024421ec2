"""A contest on a phone, which is then one big button."""

from game.language.catalog import Catalog
from game.phones.views.common import Json
from game.table.remote import ContestOnScreen


def as_a_button(view: Json, contest: ContestOnScreen, language: str) -> Json:
    """Of the view that it would otherwise have, it keeps only whose it is, and a host's way to the menu."""
    say = Catalog(language).say
    return {
        "screen": "button",
        **{name: view.get(name) for name in ("name", "piece", "title", "host")},
        "headline": say(contest.title),
        "note": say(contest.rule),
        "call": say(contest.call),
    }
