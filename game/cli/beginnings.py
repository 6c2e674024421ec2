"""What `play`, `party` and `resume` open with."""

from argparse import Namespace
from collections.abc import Callable

from game.cli.party import party_beginning
from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.scenes.flow import Flow
from game.scenes.games import Games
from game.scenes.kit.screens import Message
from game.storage.evenings import Evenings
from game.storage.files import data_folder
from game.storage.library import find_game
from game.storage.saves import Saves
from game.storage.writer import Writer
from game.table.seating import sign_up
from game.table.sign_up_sheet import SignUpSheet


def beginning(arguments: Namespace, writer: Writer) -> Callable[[Flow], None]:
    saves = Saves(data_folder(), writer)
    if arguments.command == "resume":
        return _resume(Evenings(data_folder(), saves))
    if arguments.command == "party":
        return party_beginning(arguments)
    begin = _play(arguments, saves)
    return lambda flow: begin(flow.games)


def _resume(evenings: Evenings) -> Callable[[Flow], None]:
    latest = next(iter(evenings.unfinished()), None)
    if latest is None:
        raise Refused(text("refused.nothing_saved"))
    if latest.is_a_party:
        party = evenings.open(latest.folder)
        return lambda flow: flow.open_party(party).carry_on()
    game = evenings.saves.open(latest.folder)
    return lambda flow: flow.games.resume(*game)


def _play(arguments: Namespace, saves: Saves) -> Callable[[Games], None]:
    file = find_game(arguments.game)
    if not arguments.watch:
        return _opening(arguments, load_pack(file), saves)
    from game.authoring.watching import Watcher

    def watch(games: Games) -> None:
        def begin(pack: Pack) -> None:
            try:
                _opening(arguments, pack, saves)(games)
            except Refused as refusal:  # The pack may no longer take these players or options.
                games.open_lobby(pack)
                games.console.stage.push(Message(games.console, refusal.reason))

        games.console.chores.append(Watcher(games, file, begin).tend)

    return watch


def _opening(arguments: Namespace, pack: Pack, saves: Saves) -> Callable[[Games], None]:
    options = dict(arguments.option)
    skips_lobby = arguments.players is not None or arguments.bots is not None
    entrants = [one for one in (arguments.players or "").split(",") if one.strip()]
    sheet = SignUpSheet(pack, sign_up(pack, entrants, arguments.bots or 0) if skips_lobby else [], options)
    sheet.pack = saves.frozen(pack)

    def begin(games: Games) -> None:
        games.seed = arguments.seed
        games.offer(pack)
        if skips_lobby:
            games.start(sheet)
            games.invite_phones()
        else:
            games.open_lobby(sheet.pack, options)

    return begin
