"""Whether phones could get through. Nothing is sent, and nothing is opened to the network."""

import socket
from collections.abc import Iterator

from game.cli.doctor.findings import Finding, listed, note, ok
from game.phones.addresses import LOOPBACK, USUAL_PORT, local_addresses


def phones() -> Iterator[Finding]:
    if addresses := local_addresses():
        yield note("doctor.phones", addresses=listed(addresses), port=USUAL_PORT)
    else:
        yield note("doctor.no_network", port=USUAL_PORT)
    try:
        socket.create_server((LOOPBACK, USUAL_PORT)).close()
    except OSError:
        yield note("doctor.busy_port", port=USUAL_PORT)
    else:
        yield ok("doctor.network")
