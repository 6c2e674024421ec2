"""Where the machine can be reached, and a port there."""

import errno
import socket
from collections.abc import Iterator
from ipaddress import IPv4Address

import ifaddr

from game.engine.protocol import Refused
from game.engine.text import text

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8765
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtual",
    "vbox",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "zt",
    "vpn",
    "wireguard",
    "nordlynx",
    "ppp",
    "ipsec",
    "podman",
    "lxc",
    "lxd",
    "cni",
)
# So little is read at once that parsing it cannot hold up a frame.
_RECEIVE_BUFFER = 4096
_WINDOWS_IN_USE = 10048


class PortBusy(Refused):
    pass


def _machines_own() -> Iterator[tuple[IPv4Address, bool]]:
    """Each with whether it is a container's or a VPN's. The system is asked, and nothing is sent."""
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        addresses = (IPv4Address(one.ip) for one in adapter.ips if isinstance(one.ip, str))
        yield from ((address, virtual) for address in addresses if not address.is_loopback)


def local_addresses() -> list[str]:
    """The likeliest to be the room's Wi-Fi first."""
    ranks = {
        str(one): (one.is_link_local, virtual, not one.is_private, not str(one).startswith("192.168."))
        for one, virtual in _machines_own()
    }
    return sorted(ranks, key=ranks.__getitem__)


def unlikely_addresses() -> set[str]:
    """No phone is likely to reach a container's, a VPN's, or one that the machine has given itself."""
    return {str(address) for address, virtual in _machines_own() if virtual or address.is_link_local}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=64)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WINDOWS_IN_USE):
            raise PortBusy(text("phones.busy", port=port)) from None
        if isinstance(error, PermissionError):
            raise PortBusy(text("phones.forbidden", port=port)) from None
        known = ", ".join([*local_addresses(), LOOPBACK])
        raise Refused(text("phones.no_address", host=host, addresses=known)) from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
    listener.setblocking(False)
    return listener
