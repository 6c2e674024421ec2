"""A proposal's teams at set-up, and moving somebody from one to another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pygame import FRect

from game.arcade.graphics.canvas import LEFT, Placed, Sprite
from game.arcade.graphics.label import Label
from game.rules.people import team_name
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.menu import Item
from game.scenes.party.picker import Picker
from game.scenes.party.tiles import Choice, choice_of, other_choice
from game.scenes.party.watching import Watching
from game.table.evening.lineup import Lineup, Unit
from game.table.evening.roster import Member
from game.table.evening.teams import name_of
from game.table.seating import Entry

_GAP, _MOST_IN_A_ROW = 10, 4
_HEAD, _LOWEST_LINE, _NARROWEST_NAME = 62, 44, 150

_People = tuple[tuple[str, str], ...]
"""Each one's piece and label."""


def team_choice(screen: Screen, unit: Unit, choice: Choice) -> Choice:
    """A team goes by its own name, where a couple would go by its people's."""
    name = screen.say("option.name", name=name_of(unit))
    return choice._replace(look=choice.look._replace(name=name))


def team_tiles(
    screen: Screen, seats: Sequence[tuple[Entry, Choice]], others: Sequence[Choice], room: FRect
) -> list[Item]:
    """Each lists its people. `others` are the choices that are no seat."""
    count = len(seats) + len(others)
    rows = 1 if count <= _MOST_IN_A_ROW else 2
    columns = -(-count // rows)
    size = (min(640, (room.width + _GAP) / columns - _GAP), min(460, (room.height + _GAP) / rows - _GAP))
    contents: list[tuple[Choice, str, _People]] = []
    for entry, choice in seats:
        people = tuple((one.piece or entry.piece, one.label) for one in entry.people)
        title = screen.say(team_name(entry.piece)) if people[1:] else "🤖 " * entry.bot + choice.look.name
        contents.append((choice, title, people))
    contents += [(choice, f"{choice.look.picture} {choice.look.name}", ()) for choice in others]
    areas = widgets.grid(count, columns, room.centerx, room.centery, size, _GAP)
    return [
        Item(choice.id, area, *_faces(title, people, size), choice.choose)
        for (choice, title, people), area in zip(contents, areas, strict=True)
    ]


@lru_cache(maxsize=32)
def _faces(title: str, people: _People, size: tuple[float, float]) -> tuple[Sprite, Sprite]:
    content, color = partial(_content, title, people, *size), theme.VIOLET if people else theme.PLUM
    item = widgets.tile("", FRect((0, 0), size), content, lambda: None, color)
    return item.normal, item.focused


def _content(title: str, people: _People, width: float, height: float, ink: widgets.Ink) -> list[Placed]:
    style, room = ink(replace(theme.NAME, size=34, color=theme.GOLD)), height - _HEAD - 18
    if not people:
        return [Placed(Label(title, ink(theme.NAME), width - 24, room), width / 2, height / 2)]
    parts = [Placed(Label(title, style, width - 20, 46), width / 2, 36)]
    if not people[1:]:
        return [*parts, Placed(Character(people[0][0], min(220, room)), width / 2, _HEAD + room / 2)]
    columns = -(-len(people) // int(room // _LOWEST_LINE))
    rows = -(-len(people) // columns)
    across, down = (width - 28) / columns, min(80, room / rows)
    for index, (piece, label) in enumerate(people):
        column, row = divmod(index, rows)
        left, y = 14 + column * across, _HEAD + (row + 0.5) * down
        parts.append(Placed(Character(piece, round(min(down, across))), left + min(down, across) / 2, y))
        if (for_name := across - down - 10) >= _NARROWEST_NAME:
            parts.append(
                Placed(Label(marked(label), ink(theme.NAME), for_name, 44), left + down + 6, y, LEFT)
            )
    return parts


def move_somebody(screen: Watching, lineup: Lineup, unit: Unit) -> None:
    """Asks who of these people moves, and then where to."""

    def choices() -> list[Choice]:
        lineup.follow()
        seated = (one for one in unit if lineup.unit_of(one))
        return [choice_of([one], partial(_ask_where, screen, lineup, one)) for one in seated]

    if unit[1:]:
        screen.console.stage.push(Picker(screen, screen.say("teams.who_moves"), choices))
    else:
        _ask_where(screen, lineup, unit[0])


def _ask_where(screen: Watching, lineup: Lineup, member: Member) -> None:
    def choices() -> list[Choice]:
        lineup.follow()
        others = (unit for unit in lineup.seats if unit and member not in unit and not unit[0].bot)
        teams = [
            team_choice(screen, unit, choice_of(unit, partial(lineup.move, member, unit[0])))
            for unit in others
        ]
        alone = other_choice("alone", "🪑", screen.say("teams.own_piece"), partial(lineup.move, member, None))
        return [*teams, *[alone] * (lineup.has_room and len(lineup.unit_of(member)) > 1)]

    screen.console.stage.push(Picker(screen, screen.say("teams.where_to", name=member.label), choices))
