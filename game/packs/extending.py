"""A pack that extends another game says only what it changes."""

from typing import Any

from game.language.files import LANGUAGES
from game.language.tags import language_tag
from game.packs.adding import gather_additions
from game.packs.errors import suggest
from game.packs.files import Files, shipped_games
from game.packs.schema.base import FORMAT, fold
from game.packs.source import Source
from game.packs.tree import Items, Keys, copied

_LOOKS = {"format", "extends", "title", "tagline", "cover", "music", "pieces", "road", "font", "language"}
_TEXTS = ("title", "tagline", "text", "help", "explanation", "answer")
_SHORT_FOR = {"decks": "file", "boards": "map"}
# Giving the first of these drops the second from the base. A box must not carry another game's name.
_OUSTS = (
    ("map", "boards"), ("boards", "map"), ("file", "cards"), ("cards", "file"), ("title", "cover"),
    ("round_limit", "minutes"), ("minutes", "round_limit"),
)  # fmt: skip


def with_bases(source: Source, files: Files) -> list[Source]:
    """The game as a whole, and then each game that it extends. Raises `PackError` if one cannot be had."""
    if not isinstance(source.tree, Keys):
        return [source]
    if "format" not in source.tree:
        source.complain((), "check.no_format", number=FORMAT)
    _spell_out(source.tree)
    name, origin = source.written("extends"), source.origin("extends")
    if not name or not isinstance(name, str):
        gather_additions(source, None)
        return [source]
    if name.strip().lower() not in shipped_games() and not set(name) & set("./\\"):
        hint = suggest(name, shipped_games())
        raise source.report.failure(origin.problem("check.no_base", name=name, hint=hint))
    file = files.base(name, origin)
    if file is None:
        raise source.report.failure()
    bases = with_bases(Source.of_yaml(file, source.report), files)
    gather_additions(source, base := copied(bases[0].tree))
    return [Source(source.file, _merged(base, source.tree), source.report), *bases]


def plays_alike(one: Source, other: Source) -> bool:
    """They differ in nothing but their looks."""
    keys = {key for source in (one, other) if isinstance(source.tree, Keys) for key in source.tree}
    return all(one.written(key) == other.written(key) for key in keys - _LOOKS)


def _spell_out(game: Keys) -> None:
    """So that `decks: {baci: mine.csv}` changes a deck's file, and keeps its title and its looks."""
    for section, key in _SHORT_FOR.items():
        entries = game.get(section)
        for name, value in entries.items() if isinstance(entries, Keys) else ():
            is_cards = section == "decks" and isinstance(value, Items)
            if value and (is_cards or isinstance(value, str)) and isinstance(entries, Keys):
                entries[name] = Keys()
                entries[name].put("cards" if is_cards else key, value, entries.origins[name])


def _merged(base: Any, own: Any, key_above: str = "") -> Any:
    """Mappings merge key by key. A list or a text, in however many languages, is replaced whole."""
    if not (isinstance(base, Keys) and isinstance(own, Keys)) or key_above == "do":
        return own
    # Elsewhere `de` may be a deck's id, and `min` is not Minangkabau.
    if set(base) <= set(LANGUAGES) or (key_above in _TEXTS and all(map(language_tag, base))):
        return own
    spelled = {fold(key): key for key in base}
    for given, ousted in _OUSTS:
        if given in own:
            base.pop(ousted, None)
            base.origins.pop(ousted, None)
    seen = set()
    for written, value in own.items():
        key = written if fold(written) in seen else spelled.get(fold(written), written)
        seen.add(fold(written))
        base.put(key, _merged(base.get(key), value, key), own.origins[written])
    return base
