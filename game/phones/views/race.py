"""Any race on a phone. It shows prompts and their options, and knows no particular game."""

from functools import lru_cache

from game.engine.protocol import Option, Prompt
from game.engine.text import Text, text
from game.language.files import LANGUAGES
from game.phones.pictures import Pictures
from game.phones.views.common import Json, Say, prompt_for, speaker, while_waiting
from game.rules.race.events import Asking, CardFace, Letter, QuizFace
from game.rules.race.state import DRAW, Standing, Token
from game.rules.race.steps import couple_name
from game.table.race import RaceTable
from game.table.remote import WRITE, Moment

_SECONDARY = ("pass", "exchange", "stay")
_MEDALS: dict[int | None, str] = {1: "🥇", 2: "🥈", 3: "🥉"}


def view(now: Moment, seat: int, language: str, pictures: Pictures) -> Json:
    table, standing, prompt = now.table, now.standing, prompt_for(now, seat)
    assert isinstance(table, RaceTable)
    say = speaker(table.pack, language)
    meter, shared = table.pack.meter, table.board.race.endings
    own = next((token for token in standing.tokens if seat in token.seats), None)
    if prompt:
        headline = _headline(prompt)
    elif any(seat in one.seats for one in now.prompts):
        headline = text("phones.answered")
    else:
        headline = _ending(table, standing, own) if standing.over else while_waiting(now)
    return {
        "screen": "race",
        **({"piece": own.piece} if own else {}),
        **({"news": say(told)} if (told := result(now)) else {}),
        "headline": say(headline),
        "ask": prompt and _ask(prompt, table, say, pictures),
        "meter": {"text": say(meter.title), "value": standing.meter, "top": standing.meter_top}
        if meter and shared
        else None,
        "rows": _rows(table, standing, language),
    }


def result(now: Moment) -> Text | None:
    """For everybody, once the TV has shown that the game is over."""
    table, standing = now.table, now.standing
    assert isinstance(table, RaceTable)
    if not standing.over:
        return None
    if standing.ending == DRAW:
        return text("ceremony.stuck")
    if standing.ending:
        return table.pack.endings[standing.ending][1]
    return text("ceremony.winners", couple=couple_name(standing, table.ranking()[0]))


@lru_cache(maxsize=len(LANGUAGES))
def _rows(table: RaceTable, standing: Standing, language: str) -> list[Json]:
    """They are the same on every phone, and most of the work of a view."""
    say, race = speaker(table.pack, language), table.board.race
    meter = None if race.endings else table.pack.meter
    return [
        {
            "piece": token.piece,
            "text": say("option.name", name=couple_name(standing, token)),
            "value": token.square,
            "top": race.goal,
            "note": _MEDALS.get(token.place, "") + (f"{meter.icon}{token.meter}" if meter else ""),
            "active": token.id == standing.turn and not standing.over,
        }
        for token in (table.ranking() if standing.over and not race.endings else standing.tokens)
    ]


def _ending(table: RaceTable, standing: Standing, own: Token | None) -> Text:
    if standing.ending == DRAW:
        return text("play.draw")
    won = table.board.race.endings.get(standing.ending or "", own is not None and own.place == 1)
    if won or standing.ending or own is None:
        return text("phones.won" if won else "phones.lost_together" if standing.ending else "phones.over")
    ranking = [token.id for token in table.ranking()]
    return text("phones.placed", number=ranking.index(own.id) + 1, count=len(ranking))


def _headline(prompt: Prompt) -> Text:
    """A prompt's own words, unless those are on the card below."""
    subject = prompt.subject
    if isinstance(subject, Asking) and prompt.text == subject.text:
        guessing = subject.player not in prompt.seats
        return text("phones.both" if prompt.kind == WRITE else "phones.guess" if guessing else "phones.truth")
    if isinstance(subject, CardFace | QuizFace) and prompt.text == subject.text:
        return text("phones.your_turn")
    return prompt.text


def _ask(prompt: Prompt, table: RaceTable, say: Say, pictures: Pictures) -> Json:
    subject, card = prompt.subject, None
    if isinstance(subject, CardFace | QuizFace | Asking):
        notes = subject.consequences if isinstance(subject, CardFace) else ()
        if isinstance(subject, QuizFace):
            notes = tuple(filter(None, (subject.shown, subject.explanation)))
        icon = subject.icon or table.pack.decks[subject.deck].icon
        card = {"icon": icon, "text": say(subject.text), "notes": list(map(say, notes))}
        if not isinstance(subject, Asking) and (file := table.pack.pictures.get(subject.picture)):
            card["picture"] = pictures.path_for(file)
    options = [_option(option, table, say) for option in prompt.options]
    return {"prompt": prompt.id, "kind": prompt.kind, "card": card, "options": options}


def _option(option: Option, table: RaceTable, say: Say) -> Json:
    subject, (kind, _, number) = option.subject, option.id.partition("-")
    piece = (
        subject.piece
        if isinstance(subject, Token)
        else table.people[int(number)].piece
        if kind == "seat"
        else None
    )
    icon = subject.symbol if isinstance(subject, Letter) else "🎲" if option.id in ("throw", "dice") else ""
    if isinstance(subject, Asking):
        icon = "✏️" if subject.manner else subject.icon
    return {
        "id": option.id,
        "text": say(option.text),
        "piece": piece,
        "icon": icon,
        "secondary": option.id in _SECONDARY,
    }
