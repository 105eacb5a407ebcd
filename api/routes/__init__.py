"""A blueprint for each resource."""

from api.routes import (
    access,
    cards,
    characters,
    corrections,
    games,
    health,
    moves,
    packs,
    queries,
    replay,
    rules,
    stream,
)

RESOURCES = (
    games.resource,
    access.resource,
    moves.resource,
    stream.resource,
    replay.resource,
    corrections.resource,
    packs.resource,
    queries.resource,
    cards.resource,
    characters.resource,
    rules.resource,
    health.resource,
)
