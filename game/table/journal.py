"""A game's events as a few words each, for the log. Only what the room has seen goes in."""

from game.engine.protocol import Event
from game.engine.text import Text, joined, text
from game.rules import host
from game.rules.partners import state as partners
from game.rules.partners.state import PartnersStanding
from game.rules.race import events as race
from game.rules.race.state import Standing
from game.rules.race.steps import couple_name
from game.table.telling import tell, tell_swap


def lines_for(standing: Standing | PartnersStanding, event: Event) -> list[Text]:
    """`standing` is how things stood just before it."""
    match event:
        case host.Renamed():
            return [text("log.renamed", was=event.was, name=event.label)]
        case host.TurnForfeited():
            return [text("log.forfeited", name=standing.people[event.seat].label)]
    if isinstance(standing, PartnersStanding):
        return _partners_lines(standing, event)
    line = _race_line(standing, event)
    return [line] if line else []


def _race_line(standing: Standing, event: Event) -> Text | None:
    def couple(token: int) -> str | Text:
        return couple_name(standing, standing.token(token))

    def label(seat: int) -> str:
        return standing.people[seat].label

    match event:
        case race.Thrown():
            return text("news.thrown", couple=couple(event.token), pips=sum(event.pips))
        case race.Moved():
            backwards = event.path[0] < standing.token(event.token).square
            key = "news.bounced" if event.bounced else "news.went_back" if backwards else "news.moved"
            return text(key, couple=couple(event.token), count=len(event.path), square=event.path[-1])
        case race.Jumped():
            return text("news.jumped", couple=couple(event.token), square=event.square)
        case race.Displaced():
            return text(
                "news.displaced",
                couple=couple(event.token),
                other=couple(event.because_of),
                square=event.square,
            )
        case race.Overshot():
            return text("news.overshot", couple=couple(event.token))
        case race.Held():
            return text("news.held", couple=couple(event.token))
        case race.Freed():
            return text("news.freed", couple=couple(event.token), other=couple(event.by))
        case race.QuizMarked(picked=None) if event.quiz.choices:
            return text("news.too_late", couple=couple(event.token))
        case race.NoRoom():
            return text("news.no_room", name=event.name)
        case race.QuizMarked():
            return text("news.right" if event.right else "news.wrong", couple=couple(event.token))
        case race.Scored():
            return text(
                "news.scored", couple=couple(event.token), meter=text("meter.name"), value=event.value
            )
        case race.TokenPut():
            return text("log.put", name=couple(event.token), square=event.square)
        case race.CardDrawn():
            return text("news.drew", couple=couple(event.token))
        case race.TurnSkipped():
            return text("news.skipped", couple=couple(event.token))
        case race.Traded():
            return text("news.traded", couple=couple(event.token), other=couple(event.other))
        case race.Swapped():
            return text("news.swapped", first=label(event.outgoing), second=label(event.incoming))
        case race.Declared():
            holder = standing.token(event.suit.challenger).holder
            return text("news.declared", holder=label(holder), chosen=label(event.suit.chosen))
        case race.Placed():
            return text("news.placed", couple=couple(event.token), place=text(f"place.{event.place}"))
        case race.StarterChosen():
            return text("news.starter", name=couple(event.token))
        case race.Compared():
            key = "news.agreed" if event.agreed else "news.differed"
            return text(key, friend=label(event.asking.friend), player=label(event.asking.player))
        case race.MeterMoved():
            return text("meter.now", meter=text("meter.name"), value=event.value, top=standing.meter_top)
        case race.Regrouped():
            names = joined(*(event.people[seat].label for seat in event.joined or event.left))
            return text("news.joined" if event.joined else "news.left", names=names)
        case race.SwapRuleChanged():
            return text("shout.swaps", rule=text(f"options.swaps.{event.rule}"))
        case race.LastRoundChanged():
            return text("play.last_round" if event.called else "news.race_on")
    return None


def _partners_lines(standing: PartnersStanding, event: Event) -> list[Text]:
    people = standing.people
    match event:
        case partners.Played(move=move) if move.swap:
            return [tell_swap(move.hops[0], move.hops[1], people)]
        case partners.Played():
            return [tell(hop, people) for hop in event.move.hops]
        case partners.Discarded():
            return [text("deal.discarded", name=people[event.seat].label)]
        case partners.Dealt():
            return [text("log.dealt", name=people[event.dealer].label)]
        case partners.Exchanged():
            return [text("deal.exchanged")]
        case partners.PiecePut():
            return [text("log.piece_put", name=people[event.owner].label)]
        case partners.HandedOver():
            return [text("log.to_bot" if event.bot else "log.to_person", name=people[event.seat].label)]
    return []
