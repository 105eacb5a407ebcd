"""The address at which phones can reach this machine."""

from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "bridge")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "vmware")


def lan_address() -> str | None:
    """The likeliest address on the table's Wi-Fi, read from the interfaces. Nothing is sent anywhere."""
    found = [
        (adapter.nice_name, IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return likeliest(found)


def likeliest(interfaces: list[tuple[str, IPv4Address]]) -> str | None:
    usable = [(name.lower(), ip) for name, ip in interfaces if not ip.is_loopback and not ip.is_link_local]
    return str(min(usable, key=lambda each: _unlikeliness(*each))[1]) if usable else None


def _unlikeliness(name: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
    return virtual, not address.is_private, not str(address).startswith("192.168.")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
