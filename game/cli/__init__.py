"""Arguments and wiring."""

import json
import sys
from collections.abc import Sequence

from game.arcade.display import NoDisplay
from game.cli.arguments import parse
from game.cli.launch import launch
from game.engine.protocol import Refused
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.source import PackError

MISTAKE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(argv)
    catalog = Catalog(arguments.lang or system_language())
    try:
        with launch(arguments) as (loop, flow):
            loop.run()
    except Refused as refusal:
        return _complain(catalog.say(refusal.reason))
    except PackError as error:
        return _complain(str(error))
    except NoDisplay as error:
        return _complain(catalog.say("refused.display", cause=str(error)))
    except KeyboardInterrupt:
        return INTERRUPTED
    if arguments.exit_at_end and (table := flow.finished):
        print(json.dumps({"game": table.pack.id, "actions": len(table.match.log), "result": table.result()}))
    return 0


def _complain(message: str) -> int:
    print(f"tabellone: {message}", file=sys.stderr)
    return MISTAKE
