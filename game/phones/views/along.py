"""Playing along on a phone: a guess or a cheer while others are asked, and how the guessing has gone."""

from game.engine.prompts import ShownCard
from game.engine.sideshows import Puzzle
from game.engine.text import text
from game.language.catalog import Catalog
from game.phones.pictures import Pictures
from game.phones.room import ConnectedPhone
from game.phones.views.common import Json, Say, card_view
from game.rules.people import has_limits
from game.table.forms import card_of
from game.table.gallery import CHEERS, LONGEST_GUESS, Gallery, Offer, best_of
from game.table.party import Person
from game.table.remote import GameOnScreen

_MOST_PICTURED = 5


def along_view(phone: ConnectedPhone, now: GameOnScreen, pictures: Pictures) -> Json | None:
    """None for a phone that does not play along. One that does may cheer at any time."""
    gallery, catalog = Gallery(now.table), now.table.pack.catalog(phone.language)
    if (person := gallery.owner_of(phone.device)) is None:
        return None
    offer = gallery.offer_for(person) if now.along.sideshow_is_up else None
    backings = now.along.revealed.backings if now.along.revealed else ()
    return {
        "cheers": CHEERS,
        "ask": offer and _asked(now, person, offer, catalog, pictures),
        "was_right": next((one.right for one in backings if person.id in one.people), None),
        "guessing": _guessing(now, gallery, person) if now.along.scores else None,
    }


def _asked(now: GameOnScreen, person: Person, offer: Offer, catalog: Catalog, pictures: Pictures) -> Json:
    table, sideshow, say = now.table, now.table.sideshow, catalog.say
    assert sideshow
    # A guest's words are kept off the phone of somebody who has set a limit.
    wordless = sideshow.has_typed_words and has_limits(person.comforts)
    card = card_view(card_of(None if wordless else _card_on_the_tv(now), table.pack), catalog, pictures)
    if puzzle := offer.puzzle:
        return {"kind": "guess", "headline": say(puzzle.text), "card": card, **_form(puzzle, wordless, say)}
    has_guessed = sideshow.puzzle and person.id in table.guesses.at(sideshow.puzzle)
    return {
        "kind": "cheer",
        "headline": say("along.guess_is_in" if has_guessed else "along.cheer"),
        "card": card,
    }


def _card_on_the_tv(now: GameOnScreen) -> ShownCard | None:
    if puzzle := now.table.puzzle:
        return puzzle.card
    subjects = (one.subject for one in now.prompts if one.subject and not one.secret)
    return next((subject.shown_card() for subject in subjects), None)


def _form(puzzle: Puzzle, wordless: bool, say: Say) -> Json:
    on_the_tv = text("along.as_on_the_tv")
    options = [
        {"id": one.id, "icon": one.icon, "text": say(on_the_tv if wordless and one.icon else one.text)}
        for one in puzzle.options
    ]
    return {"puzzle": puzzle.topic, "options": options, "most": LONGEST_GUESS}


def _guessing(now: GameOnScreen, gallery: Gallery, person: Person) -> Json:
    company, scores = {one.id: one for one in gallery.company}, dict(now.along.scores)
    best, most = best_of([one for one in scores.items() if one[0] in company])
    return {
        "mine": scores.get(person.id, 0),
        "most": most,
        "best": [gallery.face_of(company[id]).piece for id in best[:_MOST_PICTURED]],
    }
