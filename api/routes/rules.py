from flask import Response

from api.http.problems import Problem
from api.http.resource import Resource, reply
from events.results import ServiceResult
from referee import rules
from referee.rules import Rule, Topic

resource = Resource("rules", "The rules that the referee cites, and how well each is attested.")


class Topics(ServiceResult, frozen=True, kw_only=True):
    topics: tuple[Topic, ...]


@resource.operation("GET /rules", {200: Topics})
def list_rules() -> Response:
    """List every rule, by topic"""
    return reply(Topics(topics=rules.topics()))


@resource.operation("GET /rules/<rule>", {200: Rule}, problems=(404,))
def get_rule(rule: str) -> Response:
    """Get one rule

    Case and punctuation in its id do not matter.
    """
    found = rules.rule(rule)
    if found is None:
        raise Problem(404, "unknown_rule", "There is no rule with that id.")
    return reply(found)
