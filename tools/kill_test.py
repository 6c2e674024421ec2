"""Kills the console at random moments, and resumes it: python -m tools.kill_test --help"""

import argparse
import subprocess
import sys

from game.packs.loader import load_pack, shipped_games
from game.storage import save_format
from tools.kill_bots import kill_games, kill_parties
from tools.kill_guests import kill_evenings
from tools.kill_process import Failure

_KINDS = {"games": kill_games, "parties": kill_parties, "evenings": kill_evenings}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--of",
        choices=_KINDS,
        action="append",
        help="games of bots, parties of bots, or evenings on phones (default: all three)",
    )
    parser.add_argument("--kills", type=int, default=100, help="of each kind (default: 100)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=shipped_games(), action="append", help="default: all of them")
    arguments = parser.parse_args()
    for kind in arguments.of or _KINDS:
        games = arguments.game or shipped_games()
        if kind == "parties" and not (games := [one for one in games if not load_pack(one).couples]):
            parser.error("a party of bots has no couples")
        try:
            parts = _KINDS[kind](games, arguments.kills, arguments.seed)
        except (Failure, save_format.Damaged, subprocess.TimeoutExpired) as failure:
            print(f"FAILED with --of {kind} --seed {arguments.seed}: {failure!s} ({type(failure).__name__})")
            return 1
        landed = ", ".join(f"{kills} in {part}" for part, kills in parts.most_common())
        print(f"{parts.total()} kills of {kind}: {landed}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
