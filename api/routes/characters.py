from flask import Response

from api.http.resource import Resource, reply
from events.results import ServiceResult
from referee.cards.roster import OTTO, Character, characters

resource = Resource("characters", "Who can be seated.")


class Roster(ServiceResult, frozen=True, kw_only=True):
    characters: tuple[Character, ...]
    automated: tuple[Character, ...]
    """Extra players whom the table operates. They are seated like any other."""


@resource.operation("GET /characters", {200: Roster})
def list_characters() -> Response:
    """List the characters"""
    return reply(Roster(characters=characters(), automated=(OTTO,)))
