"""The kiosk's file."""

from collections.abc import Iterator
from pathlib import Path

from game.cli.doctor.findings import Finding, listed, note, ok, problem
from game.kiosk import config, pin
from game.kiosk.signs import logo_problem
from game.packs.errors import PackError


def configuration(given: Path | None) -> Iterator[Finding]:
    file = config.file_in_use(given)
    try:
        kiosk = config.read_config(file)
    except PackError as error:
        yield problem("doctor.broken_kiosk", cause=str(error), example=str(config.DEFAULT_FILE))
        return
    games = [config.CIRCUS] * kiosk.has_the_circus + [pack.id for pack in kiosk.packs]
    yield ok("doctor.kiosk", file=str(file), games=listed(games))
    if kiosk.logo and (cause := logo_problem(kiosk.logo)):
        yield problem("doctor.broken_logo", file=str(kiosk.logo), cause=cause)
    elif kiosk.logo:
        yield ok("doctor.logo", file=str(kiosk.logo))
    set_pin = "tabellone kiosk --set-pin" + (f' --config "{given}"' if given else "")
    if not kiosk.spec.pin:
        yield note("doctor.no_pin", command=set_pin)
    elif pin.PLAIN.fullmatch(kiosk.spec.pin):
        yield note("doctor.plain_pin", command=set_pin)
    else:
        yield ok("doctor.pin")
    if "coppie" in games:
        yield note("doctor.coppie", file=str(file))
