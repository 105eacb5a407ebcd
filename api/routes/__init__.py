"""A blueprint for each resource."""

from api.routes import access, characters, corrections, games, health, moves, packs, replay, rules, stream

RESOURCES = (
    games.resource,
    access.resource,
    moves.resource,
    stream.resource,
    replay.resource,
    corrections.resource,
    packs.resource,
    characters.resource,
    rules.resource,
    health.resource,
)
