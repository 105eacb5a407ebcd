from flask import Response, request

from api.http.bodies import any_body
from api.http.resource import Media, Resource, reply
from api.routes.cards import character_id
from api.service import service
from events import Caller, Forbidden
from referee.model.moves import Input
from workers.photos import limits
from workers.photos.reports import PhotoReport

resource = Resource("photos", "Pictures of cards, read into descriptions. Nothing is added to the game.")


class PhotoQuery(Input, frozen=True, kw_only=True):
    owner: str | None = None
    """The character whose cards these are. Leave it out for Drinks."""


@resource.operation(
    "POST /parties/<id>/photos",
    {202: PhotoReport},
    problems=(403, 413, 415, 429),
    body=Media("application/octet-stream"),
    most_bytes=limits.BYTES,
    name="send_party_photo",
)
@resource.operation(
    "POST /games/<id>/photos",
    {202: PhotoReport},
    problems=(403, 413, 415, 429),
    body=Media("application/octet-stream"),
    most_bytes=limits.BYTES,
)
def send_photo(caller: Caller, query: PhotoQuery) -> Response:
    """Send a photo of cards

    The body is a JPEG, PNG or WebP of up to a dozen cards. Follow `Location` for what they say. The picture
    is deleted once it has been read.
    """
    if caller.role == "watcher":
        raise Forbidden("watcher", "A watcher cannot send photos. Join again and take a seat.")
    owner, described = character_id(query.owner), service().known_to(caller)[0]
    report = service().jobs.photos.submit(caller.game, _picture, owner, described)
    return reply(report, 202, {"Location": f"{request.path}/{report.id}"})


@resource.operation("GET /parties/<id>/photos/<photo>", {200: PhotoReport}, name="get_party_photo")
@resource.operation("GET /games/<id>/photos/<photo>", {200: PhotoReport})
def get_photo(caller: Caller, photo: str) -> Response:
    """Get the cards in a photo

    Ask again until `status` is `done` or `failed`. To keep a card, send its `description` in a `describe`
    move.
    """
    return reply(service().jobs.photos.report(caller.game, photo))


def _picture() -> bytes:
    return b"".join(any_body(limits.BYTES))
