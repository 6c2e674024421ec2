"""The `moves` command."""

import sys
from argparse import Namespace

from game.authoring.partners.referee import answer, shipped_deck
from game.engine.protocol import Refused
from game.engine.text import text


def run(arguments: Namespace) -> None:
    deck = shipped_deck()
    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = raw.decode("utf-8-sig", errors="replace").strip()
        # A line of a file of cases may bring its answer, after a tab.
        before_tab = line.partition("\t")[0]
        case = before_tab if len(before_tab.split()) >= 3 else line
        try:
            if case:
                print(answer(case, deck), flush=True)
        except Refused as refusal:
            raise Refused(text("refused.line", number=number, reason=refusal.reason)) from None
