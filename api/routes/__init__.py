"""A blueprint for each resource."""

from api.routes import (
    access,
    cards,
    characters,
    corrections,
    games,
    health,
    history,
    moves,
    packs,
    parties,
    photos,
    queries,
    rules,
    stream,
    table,
)

RESOURCES = (
    games.resource,
    access.resource,
    parties.resource,
    moves.resource,
    table.resource,
    stream.resource,
    history.resource,
    corrections.resource,
    packs.resource,
    photos.resource,
    queries.resource,
    cards.resource,
    characters.resource,
    rules.resource,
    health.resource,
)
