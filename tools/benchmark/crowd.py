"""A full party of phones on loopback. One has stalled and one floods. It prints each tap's seat and time."""

import json
import socket
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from random import Random
from threading import Thread

from game.table.evening.roster import MOST_PRESENT
from game.table.gallery import CHEERS
from tools.virtual_phone import VirtualPhone, frame

_SECONDS_TO_THINK, _CHEERS_A_SECOND = 0.7, 8


def _join(port: int, code: str, name: str) -> VirtualPhone:
    phone = VirtualPhone(port)
    phone.send("join", code=code, name=name)
    while not phone.view:
        time.sleep(0.005)
        phone.listen()
    return phone


def _returning(port: int, token: str) -> Iterator[VirtualPhone]:
    """Again and again, as soon as it is thrown out."""
    while True:
        phone = VirtualPhone(port)
        phone.send("return", token=token)
        yield phone
        phone.close()


def _stall(port: int, token: str) -> None:
    """It reads nothing, and keeps asking for more."""
    for phone in _returning(port, token):
        phone.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        for language in cycle(("da", "it")):
            phone.send("speak", language=language)
            time.sleep(0.15)
            if phone.closed:
                break


def _flood(port: int, token: str) -> None:
    burst = (
        frame(json.dumps({"type": "choose", "game": 1, "prompt": 1, "seat": 0, "option": "throw"}).encode())
        * 200
    )
    for phone in _returning(port, token):
        while not phone.closed:
            phone.send_bytes(burst)
            time.sleep(0.001)


def _play_along(phone: VirtualPhone, dice: Random) -> None:
    """It is called fifty times a second. Nobody's thumb ever rests, and a guess takes half a second or so."""
    if dice.random() < _CHEERS_A_SECOND / 50:
        phone.send("cheer", kind=dice.choice(list(CHEERS)))
    if dice.random() < 2 / 50 and (guess := phone.plain_guess()):
        phone.send(**guess)


def main(port: int, code: str, cheering: bool) -> None:
    dice = Random(1)
    phones = [_join(port, code, f"Guest {number}") for number in range(MOST_PRESENT - 2)]
    for nuisance, token in [(one, _join(port, code, one.__name__).token) for one in (_stall, _flood)]:
        Thread(target=nuisance, args=(port, token), daemon=True).start()
    waiting: dict[VirtualPhone, tuple[object, float]] = {}
    while not any(phone.closed for phone in phones):
        time.sleep(0.02)
        for phone in phones if cheering else ():
            _play_along(phone, dice)
        for phone in phones:
            phone.listen()
            move, now = phone.plain_move(), time.monotonic()
            if waiting.setdefault(phone, (move, now))[0] != move:
                waiting[phone] = (move, now)
            elif move and now > waiting[phone][1] + _SECONDS_TO_THINK:
                print(phone.view["seat"], time.monotonic(), flush=True)
                phone.send(**move)
                waiting[phone] = (move, now)
                break


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], sys.argv[3] == "cheering")
