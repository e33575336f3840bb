"""Where a server listens."""

import errno
import re
import socket
from collections.abc import Sequence
from dataclasses import dataclass, replace
from ipaddress import IPv4Address

import psutil

from ..base.errors import PedroError, quoted, whole_number
from ..page.share import USUAL_PORT

USUAL_PORTS = range(USUAL_PORT, 8966)
LAB_PORTS = range(8876, 8966)  # apart, since the game's progress is kept for the first usual one
EVERYWHERE = "0.0.0.0"
# Containers, virtual machines and VPNs: pupils cannot reach these.
_VIRTUAL = re.compile(
    r"docker|podman|lx[cd]br|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|ppp|wg|tailscale"
)


@dataclass(frozen=True)
class Address:
    ip: str = "127.0.0.1"
    port: int | None = None
    """None is the first usual port that is free, and 0 is any free port."""
    base_url: str = "/"
    stays: bool = False
    """It passes over no usual port that is in use, but raises `PortTakenError`."""
    moved: bool = False
    """It has passed one over."""

    def __post_init__(self) -> None:
        if self.port is not None:
            whole_number("--port", self.port, 0, 65535)
        if not self.ip:
            raise PedroError("--ip is empty. Give an address, such as 127.0.0.1.")
        parts = [part for part in self.base_url.split("/") if part]
        if not all(re.fullmatch(r"[\w@~%.-]+", part, re.A) and part.strip(".") for part in parts):
            raise PedroError(
                f"--base-url must be a plain path such as /pedro/, not {quoted(self.base_url)}."
            )
        object.__setattr__(self, "base_url", "/".join(["", *parts, ""]))

    @property
    def url(self) -> str:
        """What to open in a browser on this computer."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.ip)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.base_url}"

    def listen(self, usual: Sequence[int] = ()) -> tuple[socket.socket, "Address"]:
        """A listening socket, and the address that it got."""
        usual, moved = usual or USUAL_PORTS, False
        for port in usual if self.port is None else [self.port]:
            try:
                listener = self._bind(port)
            except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
                code = getattr(error, "errno", None)
                if code == errno.EADDRINUSE and self.stays and self.port is None:
                    raise PortTakenError(replace(self, port=port, stays=False)) from error
                moved |= code == errno.EADDRINUSE
                # Windows reserves whole ranges of high ports, and calls them forbidden.
                if code == errno.EADDRINUSE or (code == errno.EACCES and port > 1023):
                    continue
                raise PedroError(
                    f"You may not listen on port {port}. Choose a --port above 1023."
                    if code == errno.EACCES
                    else f"{quoted(self.ip)} is not an address of this computer. "
                    "Choose another --ip, or leave it out."
                ) from error
            listener.setblocking(False)
            return listener, replace(self, port=listener.getsockname()[1], moved=moved)
        raise PedroError(
            f"Ports {usual[0]} to {usual[-1]} are all in use. Choose another --port."
            if self.port is None
            else f"Port {self.port} is already in use. Choose another --port, or leave it out."
        )

    def _bind(self, port: int) -> socket.socket:
        if self.ip == "0.0.0.0":
            # macOS and Windows would share the port with a `pedro` that has it on loopback.
            socket.create_server(("127.0.0.1", port)).close()
        family = socket.AF_INET6 if ":" in self.ip else socket.AF_INET
        both = self.ip == "::" and socket.has_dualstack_ipv6()  # pupils are given IPv4 addresses
        return socket.create_server((self.ip, port), family=family, dualstack_ipv6=both)


class PortTakenError(Exception):
    def __init__(self, address: Address) -> None:
        self.address = address


def network_urls(bound: Address) -> list[str]:
    """What other devices open, as far as they can reach this server at all."""
    ips = local_addresses() if bound.ip in (EVERYWHERE, "::") else []
    return [replace(bound, ip=ip).url for ip in ips] or [bound.url]


def local_addresses() -> list[str]:
    """The likeliest to reach the room first."""
    status = psutil.net_if_stats()
    found = [
        (bool(_VIRTUAL.match(name.lower())), ip.is_link_local, not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        if name in status and status[name].isup
        for address in addresses
        if address.family == socket.AF_INET and not (ip := IPv4Address(address.address)).is_loopback
    ]
    return [ranked[-1] for ranked in sorted(found)]
