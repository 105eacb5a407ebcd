"""The link and the QR code that let a phone into a game or a party."""

import io
from typing import Literal
from urllib.parse import quote, urlsplit

import segno
from flask import Response, request

from api import network
from api.http.problems import Fault, malformed
from api.service import service
from events.results import ServiceResult

_LONGEST_HOST = 300


class Invitation(ServiceResult, frozen=True, kw_only=True):
    code: str
    link: str
    """Opens the phone app and joins. The code is in the fragment, so it reaches no server's log."""


def to(way_in: Literal["join", "party"], code: str) -> Invitation:
    return Invitation(code=code, link=f"{_origin()}/#{way_in}={quote(code)}")


def qr_code(invitation: Invitation) -> Response:
    picture = io.BytesIO()
    qr = segno.make_qr(invitation.link, error="m")
    qr.save(picture, kind="svg", scale=8, light="#fff", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), content_type="image/svg+xml")


def _origin() -> str:
    """Where the request came to, unless that means nothing to a phone and a better address is served."""
    try:
        came_to = urlsplit(request.host_url)
        name, port = came_to.hostname, came_to.port
    except ValueError:
        name = None
    if not name or len(name) > _LONGEST_HOST:
        raise malformed(Fault("Host", "Must be a host's name or address."))
    only_here = network.is_loopback(name) or network.is_everywhere(name)
    settings = service().settings
    on_the_lan = network.is_everywhere(settings.host) and not settings.proxies
    if only_here and on_the_lan and (lan := network.lan_address()):
        return network.http_url(lan, port or 80)
    return request.host_url.rstrip("/")
