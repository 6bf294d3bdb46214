"""The address to put in a link."""

import ipaddress
import socket

import ifaddr

# Homes use the first. The last is also what Docker and other virtual networks use.
_PRIVATE = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def address_for_phones() -> str:
    """This machine on its network, by number: a phone seldom resolves a computer's name."""
    found = (ipaddress.ip_address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str))
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: [address not in network for network in _PRIVATE])
    return str(usable[0]) if usable else socket.gethostname()


def link(host: str, port: int, code: str) -> str:
    """A browser sends the fragment to no server and in no referrer."""
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/#{code}"
