"""The addresses by which this server can be reached."""

import ipaddress
import socket
from enum import StrEnum
from urllib.parse import urlsplit

from appliance.core.access import Caller
from appliance.core.settings import Settings

# Bridges to this machine's own containers and virtual machines: no phone is on them.
_HOST_ONLY_INTERFACES = ("docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "lxc", "lxd", "podman", "cni")


class Unreachable(StrEnum):
    """Why no other device can reach the server."""

    LOOPBACK = "loopback"
    NO_NETWORK = "no_network"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses on links that are up, the likeliest to be the room's first."""
    import psutil

    links = psutil.net_if_stats()
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        link = links.get(name.partition(":")[0])
        if link is None or not link.isup or name.startswith(_HOST_ONLY_INTERFACES):
            continue
        for address in addresses:
            if address.family == socket.AF_INET and not _names_this_machine_only(address.address):
                is_tunnel = "broadcast" not in link.flags
                is_self_assigned = ipaddress.ip_address(address.address).is_link_local
                ranked.append((is_tunnel, is_self_assigned, address.address))
    return [address for *_, address in sorted(ranked, key=lambda entry: entry[:2])]


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._public_url = settings.public_url.rstrip("/")
        self.host = settings.listen_host
        self.port = settings.port
        """Both are replaced by what was really bound, once the server listens."""

    def on_this_machine(self) -> str:
        return self._url("127.0.0.1" if self.listens_everywhere() else self.host)

    def on_the_network(self) -> list[str]:
        if self._public_url:
            return [self._public_url]
        if self.listens_everywhere():
            return [self._url(address) for address in lan_addresses()]
        return [] if _names_this_machine_only(self.host) else [self._url(self.host)]

    def best_known(self) -> str:
        return next(iter(self.on_the_network()), self.on_this_machine())

    def for_a_friend_of(self, caller: Caller) -> str | Unreachable:
        """An address that works from another device, or why there is none."""
        if self._public_url:
            return self._public_url
        if not _names_this_machine_only(caller.address) and caller.address not in lan_addresses():
            # The caller is on another device, so their way in works, unless it is a forwarded port.
            is_forwarded = _names_this_machine_only(_host_of(caller.origin))
            return Unreachable.LOOPBACK if is_forwarded else caller.origin
        if urls := self.on_the_network():
            return caller.origin if caller.origin in urls else urls[0]
        return Unreachable.NO_NETWORK if self.listens_everywhere() else Unreachable.LOOPBACK

    def listens_everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def _host_of(origin: str) -> str:
    try:
        return urlsplit(origin).hostname or ""
    except ValueError:
        return ""


def _names_this_machine_only(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host in ("", "localhost") or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
