"""What a phone may ask of the console. A `Rate` is so many at once, and then so many a second."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    each_second: float


GUESTS = 32
CONNECTIONS = 192
"""A browser opens about six while it loads the page."""
CONNECTIONS_FROM_ONE_ADDRESS = 64
CONNECTING = Rate(120, 4)
"""From one address."""
SECONDS_TO_JOIN = 20
"""After which a connection that is no guest's is closed."""
BYTES = Rate(48_000, 4_000)
"""On one connection."""
MESSAGE_BYTES = 1024
MESSAGES = Rate(20, 8)
REFUSED_AS_TOO_FAST = Rate(20, 1)
"""Past that, the connection is closed."""
WAITING_MESSAGES = 256
"""From all phones, for the next frame."""
SECONDS_BETWEEN_PINGS = 4
SECONDS_STALLED = 5
NAME = 40
CHEERS = Rate(3, 3)
"""From one phone. More are dropped, and count against nothing but its bytes."""
TAPS = Rate(8, 8)
"""In a contest. More are dropped likewise."""
WAITING_FOR_A_CHEER = 32
"""With more messages than this waiting, a cheer is dropped, so that none can crowd out an answer."""
LISTED_FOR_THE_HOST = 40
"""Of the approved cards and pictures, on the host's phone. The TV's menu has them all."""
PHOTO_BYTES = 25_000_000
PHOTO_PIXELS = 52_000_000
PHOTO_SIDE = 360
"""Of the square that is kept."""
SECONDS_TO_SEND_A_PHOTO = 60
SECONDS_TO_DECODE_A_PHOTO = 12
PHOTOS_AT_ONCE = 2
PHOTOS = Rate(6, 0.1)
"""From one phone."""
FREE_GUESSES = 3
"""Of the room's code, from one address. Then it must wait a second, and twice as long after each."""
LONGEST_WAIT = 60
GUESSES = Rate(40, 0.5)
"""From all addresses together."""


def seconds_for_a_photo() -> float:
    """From its socket's opening until its answer has been read."""
    return SECONDS_TO_SEND_A_PHOTO + SECONDS_TO_DECODE_A_PHOTO + SECONDS_STALLED
