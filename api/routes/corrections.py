from flask import Response

from api.http.resource import Resource, reply
from api.routes.moves import WriteQuery, appended
from api.schemas.inputs import Nothing
from api.schemas.outputs import Appended
from api.service import service
from events import Amendment, Caller, Claim, Comparison, Dispute, Terms
from events.results import ServiceResult

resource = Resource(
    "corrections",
    "Had these moves come just before that entry, where would the game stand? An amendment is the quick fix "
    "that all agree on. A dispute is kept with its claim and report, for the table to accept or leave.",
)


class AmendQuery(WriteQuery, frozen=True, kw_only=True):
    preview: bool = False
    """Answer 200 with the comparison, and change nothing."""


class Disputes(ServiceResult, frozen=True, kw_only=True):
    disputes: tuple[Dispute, ...]


@resource.operation("POST /games/<id>/amend", {200: Comparison, 201: Appended}, problems=(404, 422))
def amend(caller: Caller, terms: Terms, query: AmendQuery, body: Amendment) -> Response:
    """Correct the past

    The later moves are played again. The correction is one entry, which can be undone.
    """
    if query.preview:
        return reply(service().games.preview(caller.game, body))
    return appended(caller, query, service().games.amend(caller, body, terms))


@resource.operation("POST /games/<id>/disputes", {202: Dispute}, problems=(404,))
def open_dispute(caller: Caller, terms: Terms, body: Claim) -> Response:
    """Dispute a turn

    A worker compares the game as played with the game as claimed. Follow `Location` for its report.
    """
    dispute = service().jobs.open_dispute(caller, body, terms)
    return reply(dispute, 202, {"Location": f"/v1/games/{caller.game}/disputes/{dispute.id}"})


@resource.operation("GET /games/<id>/disputes", {200: Disputes})
def list_disputes(caller: Caller) -> Response:
    """List the disputes, oldest first"""
    return reply(Disputes(disputes=tuple(service().jobs.disputes(caller.game))))


@resource.operation("GET /games/<id>/disputes/<dispute>", {200: Dispute}, problems=(404,))
def get_dispute(caller: Caller, dispute: str) -> Response:
    """Get a dispute and its report

    Ask again until `status` is `done` or `failed`.
    """
    return reply(service().jobs.dispute(caller.game, dispute))


@resource.operation("POST /games/<id>/disputes/<dispute>/rework", {202: Dispute}, problems=(404,))
def rework_dispute(caller: Caller, terms: Terms, dispute: str, body: Nothing) -> Response:
    """Work a dispute out again, for the game as it now stands"""
    service().games.rework(caller, dispute, terms)
    location = {"Location": f"/v1/games/{caller.game}/disputes/{dispute}"}
    return reply(service().jobs.dispute(caller.game, dispute), 202, location)


@resource.operation("POST /games/<id>/disputes/<dispute>/accept", {201: Appended}, problems=(404, 422))
def accept_dispute(caller: Caller, terms: Terms, dispute: str, query: WriteQuery, body: Nothing) -> Response:
    """Accept a dispute

    It is 409 once the game has moved on, unless all that has been undone.
    """
    return appended(caller, query, service().games.accept(caller, dispute, terms))
