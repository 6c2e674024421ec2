"""What a page of rules can claim about a race, and the words by which a sentence claims it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce

from game.packs.race.pack import Board, RacePack, switched
from game.rules.race.definition import Race
from game.rules.race.effects.agree import Agree
from game.rules.race.effects.declare import Declare
from game.rules.race.effects.draw import Draw
from game.rules.race.effects.meter import Meter
from game.rules.race.effects.waiting import Hold
from game.rules.race.step import Effect

_WORDS = {
    "dice": {"en": "dice|die", "it": "dad[oi]", "da": r"terning\w*"},
    "exact": {"en": "exact|exactly", "it": r"esatt\w+", "da": "præcist?"},
    "finish": {"en": "pips", "it": "punti in più", "da": "for meget"},
    "aim": {
        "en": "wins?|lose|podium|gate",
        "it": r"vinc\w+|perd\w+|podio|cancello",
        "da": r"vinder|taber|\w*skamlen|lågen?",
    },
    "chain": {
        "en": "acts|only the square|sends you to",
        "it": "vi manda|conta solo",
        "da": "virker|sender jer|kun det felt",
    },
    "meeting": {"en": "share squares|is taken", "it": "stare insieme|è occupata", "da": "dele felt|optaget"},
    "draw": {"en": "is a draw|is drawn", "it": "è pari", "da": "uafgjort"},
    "couples": {"en": "⭐|💙|couples?", "it": "⭐|💙|coppi[ae]", "da": "⭐|💙|par"},
    "new partners": {
        "en": "another couple|a swap",
        "it": "cambiare coppia|uno scambio",
        "da": "andet par|et bytte",
    },
    "agreeing": {"en": "alike", "it": "stesso modo", "da": "svarer ens|svar ens"},
    "rise": {"en": "rises", "it": "sale", "da": "stiger"},
    "step back": {"en": "steps back", "it": "arretra", "da": "et felt tilbage"},
}
_OF_PICTURES = {
    "meeting": {"meeting"},
    "swap": {"meeting"},
    "cards": {"tasks"},
    "declaration": {"declaring"},
    "seating": {"seating"},
    "blind": {"agreeing"},
    "fork": {"forks"},
    "prize": {"prize"},
    "contest": {"between rounds"},
}
"""A page with one of these is about nothing else."""
_ARTICLE = re.compile(r"^(the|an?|il|lo|la|le|gli|una?|en|et|den|det)\s+|^l[’']|\W+$", re.IGNORECASE)


class Changes:
    """How a race differs from one that it extends."""

    def __init__(self, old: RacePack, new: RacePack) -> None:
        before, after = _facts(old), _facts(new)
        self.facts = {name for name in before if before[name] != after[name]}
        self._signs = [re.compile(sign, re.IGNORECASE) for sign in (*_numbers(old, new), *_names(old, new))]

    def touch(self, versions: Mapping[str, str], claims: set[str]) -> bool:
        """Whether a sentence may have become untrue."""
        return bool(claims & self.facts) or any(
            sign.search(" ".join(versions.values())) for sign in self._signs
        )


def claims_of(versions: Mapping[str, str], picture: str = "") -> set[str]:
    """Of one sentence, by language."""
    claims = {
        fact
        for fact, words in _WORDS.items()
        if any(
            re.search(rf"(?<!\w)({words[code]})(?!\w)", one, re.IGNORECASE)
            for code, one in versions.items()
            if code in words
        )
    }
    if picture in ("finish", "podium") and claims <= {"exact", "aim"}:
        claims.add("finish")
    return claims | _OF_PICTURES.get(picture, set())


def mention_of(titles: Iterable[str]) -> str:
    """A pattern that finds “The well” in “mind the well”, and “Kiss” in “kisses”."""
    nouns = [noun for title in titles if (noun := _ARTICLE.sub("", title))]
    # “May well” is not about the well.
    return "|".join(rf"(?<!may )\b{re.escape(noun)}(e?s|e?[nt])?\b" for noun in nouns) or "(?!)"


def as_set_up(pack: RacePack) -> list[Board]:
    """Its boards, with the options that are on unless somebody turns them off."""
    switches = [switch for switch in pack.switches.values() if switch.default]
    return [reduce(switched, switches, board) for board in pack.boards.values()]


def can_be_drawn(race: Race) -> bool:
    return any(isinstance(effect, Hold) and not effect.turns for effect in race.every_effect)


def _facts(pack: RacePack) -> dict[str, list[object]]:
    """Each with its values, of which several boards may have several."""
    facts: dict[str, list[object]] = {}
    for board in as_set_up(pack):
        for name, value in _facts_of(board.race, bool(pack.meter)).items():
            if value not in facts.setdefault(name, []):
                facts[name].append(value)
    return facts


def _facts_of(race: Race, has_meter: bool) -> dict[str, object]:
    effects = race.every_effect
    agreeing = [effect for effect in effects if isinstance(effect, Agree)]
    declaring = any(isinstance(effect, Declare) for effect in effects)
    drawn = [race.decks[effect.deck] for effect in effects if isinstance(effect, Draw)]
    return {
        "dice": race.dice,
        "exact": race.finish != "reach",
        "finish": race.finish,
        "aim": (race.places, race.endings, has_meter, race.most_wins, race.track.goal is None),
        "chain": race.chain,
        "meeting": race.meeting,
        "draw": can_be_drawn(race),
        "couples": race.couples,
        "new partners": declaring or race.meeting == "swap",
        "declaring": declaring,
        "forks": race.track.has_forks,
        "prize": race.prize and race.prize.effects,
        "between rounds": race.rounds,
        "tasks": any(card.task for deck in drawn for card in deck.cards),
        "agreeing": bool(agreeing),
        "seating": {(effect.reader, effect.not_with) for effect in agreeing},
        "rise": {
            any(isinstance(one, Meter) and one.change > 0 for one in effect.then) for effect in agreeing
        },
        "step back": {tuple(one for one in effect.then if not isinstance(one, Meter)) for effect in agreeing},
    }


def _numbers(old: RacePack, new: RacePack) -> Iterator[str]:
    """Of a last square that is so no more, and of where a special throw no longer leads."""
    before, after = ([board.race for board in as_set_up(pack)] for pack in (old, new))
    gone = {len(race.track.kinds) - 1 for race in before} - {len(race.track.kinds) - 1 for race in after}
    for throw in before[0].special_throws:
        kept = [one for one in after[0].special_throws if len(one.dice) in (0, after[0].dice)]
        if (throw.dice, throw.start, throw.jump) not in [(one.dice, one.start, one.jump) for one in kept]:
            gone |= {throw.jump} if throw.jump else set(throw.dice)
    return (rf"\b{number}\b" for number in gone)


def _names(old: RacePack, new: RacePack) -> Iterator[str]:
    """Of the squares that are gone, have another name, or do something else."""

    def squares(pack: RacePack) -> set[tuple[str, tuple[Effect, ...]]]:
        return {
            (look.title.key, board.race.kinds[kind])
            for board in as_set_up(pack)
            for kind, look in zip(board.race.track.kinds, board.looks, strict=True)
            if look.title
        }

    for title, _ in squares(old) - squares(new):
        yield mention_of(old.strings.get(title, {}).values())
