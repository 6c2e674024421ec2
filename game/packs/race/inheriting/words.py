"""Inherited pages of rules, without the sentences that the pack has made untrue.

Where the rules can say something in a sentence's place, they do.
"""

from collections.abc import Mapping
from dataclasses import replace

from game.engine.text import Text, text
from game.packs.builder import BETWEEN_SENTENCES, Builder
from game.packs.pack import Page
from game.packs.race.inheriting.facts import Changes, as_set_up, can_be_drawn, claims_of
from game.packs.race.pack import RacePack, Switch, switched
from game.packs.race.pages import pages_from_rules, sentences_from_rules

_HOMES = {
    "dice": ("race", "squares"),
    "aim": ("race", "meter", "podium", "finish"),
    "chain": ("squares",),
    "meeting": ("meeting", "swap"),
    "finish": ("finish", "podium"),
    "tasks": ("cards",),
    "forks": ("fork",),
    "prize": ("prize",),
    "between rounds": ("contest",),
}
"""The pictures of the pages on which each fact may be stated."""


def true_pages(pack: RacePack, old: RacePack, builder: Builder) -> tuple[Page, ...]:
    changes, board = Changes(old, pack), as_set_up(pack)[0]
    from_rules, sentences = pages_from_rules(pack, board), sentences_from_rules(pack, board)
    pages: list[Page] = []
    stated: set[str] = set()
    for page in pack.pages:
        if page.picture == "comfort" and pack.couples:
            pages.append(page)  # That anybody may pass holds for whatever is left to pass on.
            continue
        versions: dict[str, str] = {}
        for code, judged in _judged(pack.strings[page.text.key], page.picture, changes).items():
            kept: list[str] = []
            still_said = {fact for _, claims, is_untrue in judged if not is_untrue for fact in claims}
            for sentence, claims, is_untrue in judged:
                facts = [fact for fact in _HOMES if fact in claims and page.picture in _HOMES[fact]]
                stated.update(facts)
                fresh = [one for fact in facts if fact not in still_said for one in sentences.get(fact, ())]
                kept += map(pack.catalog(code).say, fresh) if is_untrue else [sentence]
            versions[code] = " ".join(dict.fromkeys(kept))
        if all(versions.values()):
            written = builder.words(versions, pack.origins[page.text.key])
            pages.append(_headed(replace(page, text=written), pack, changes, from_rules))
    for fact, pictures in _HOMES.items():
        if fact in changes.facts - stated:
            # The pack has brought in a rule that no page spoke of.
            pages += [page for page in from_rules if page.picture in pictures and page not in pages][:1]
    return tuple(pages) or from_rules


def _headed(page: Page, pack: RacePack, changes: Changes, from_rules: tuple[Page, ...]) -> Page:
    """With a title and a picture that are true too."""
    picture, race = page.picture, as_set_up(pack)[0].race
    if picture in ("meeting", "swap") and "meeting" in changes.facts:
        return next((one for one in from_rules if one.picture in ("meeting", "swap")), page)
    if picture == "podium" and changes.facts & {"aim", "finish"}:
        picture = "podium" if (race.places, race.finish) == (3, "bounce") else "finish"
    elif picture == "meter" and "aim" in changes.facts:
        picture = "race"
    title = pack.strings[page.title.key]
    if changes.touch(title, claims_of(title)) or (page.picture == "meter" and not race.endings):
        home = {"finish": "finish", "podium": "finish", "squares": "squares", "cards": "cards"}
        return replace(page, title=text(f"how.{home.get(picture, 'race')}"), picture=picture)
    return replace(page, picture=picture)


def true_tagline(pack: RacePack, old: RacePack, builder: Builder) -> Text:
    """As far as it is true. It is one thought, so nothing after that is kept."""
    versions = {}
    for code, judged in _judged(pack.strings[pack.tagline.key], "", Changes(old, pack)).items():
        end = next((n for n, (_, _, is_untrue) in enumerate(judged) if is_untrue), len(judged))
        versions[code] = " ".join(sentence for sentence, _, _ in judged[:end])
    if not all(versions.values()):
        return text("shelf.home_made")
    return builder.words(versions, pack.origins[pack.tagline.key])


def true_switch(switch: Switch, old: Switch, pack: RacePack) -> Switch:
    assert switch.help
    board = next(iter(pack.boards.values()))
    promises_an_end = "draw" in claims_of(pack.strings[switch.help.key]) and can_be_drawn(
        switched(board, switch).race
    )
    is_same = (switch.rules, switch.kinds) == (old.rules, old.kinds)
    return switch if is_same and not promises_an_end else replace(switch, help=None)


def _judged(
    versions: Mapping[str, str], picture: str, changes: Changes
) -> dict[str, list[tuple[str, set[str], bool]]]:
    """By language: each sentence, what it claims, and whether that is untrue."""
    split = {code: BETWEEN_SENTENCES.split(words) for code, words in versions.items()}
    judged: dict[str, list[tuple[str, set[str], bool]]] = {code: [] for code in split}
    for code, sentences in split.items():
        # Translations with as many sentences stand or fall together.
        alike = {other: split[other] for other in split if len(split[other]) == len(sentences)}
        for n, sentence in enumerate(sentences):
            translations = {other: alike[other][n] for other in alike}
            claims = claims_of(translations, picture)
            judged[code].append((sentence, claims, changes.touch(translations, claims)))
    return judged
