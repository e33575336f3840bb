"""This computer's addresses on the local network, read without contacting anybody."""

import re
import socket
from dataclasses import replace
from ipaddress import IPv4Address

import psutil

from .address import Address

EVERYWHERE = "0.0.0.0"

# Containers, virtual machines and VPNs: pupils cannot reach these.
_VIRTUAL = re.compile(
    r"docker|podman|lx[cd]br|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|ppp|wg|tailscale"
)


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
