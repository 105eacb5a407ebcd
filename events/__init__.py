"""The log of each game, the stores that keep it, and the service that loads, decides and appends."""

from events import limits
from events.access.tokens import Caller
from events.commands.write import Stale, Terms
from events.corrections.types import Amendment, Claim, Comparison, Dispute
from events.errors import (
    BadExport,
    Conflict,
    Forbidden,
    LimitReached,
    NotFound,
    Refused,
    ServiceError,
    StoreError,
    StoreFull,
    StoreUnavailable,
    TooManyGuesses,
    Unauthorized,
    Unreadable,
)
from events.exports.export import Export
from events.exports.transcript import transcript
from events.games import Games
from events.party_service import Parties
from events.results import (
    Created,
    GameSummary,
    Joined,
    LineOfPlay,
    Log,
    LogEntry,
    Moment,
    NumberHistory,
    Ruling,
    Steps,
    TurnReplay,
    Written,
)
from events.stores import open_store
from events.stores.copying import copy_games
from events.stores.protocol import Store

__all__ = [
    "Amendment",
    "BadExport",
    "Caller",
    "Claim",
    "Comparison",
    "Conflict",
    "Created",
    "Dispute",
    "Export",
    "Forbidden",
    "GameSummary",
    "Games",
    "Joined",
    "LimitReached",
    "LineOfPlay",
    "Log",
    "LogEntry",
    "Moment",
    "NotFound",
    "NumberHistory",
    "Parties",
    "Refused",
    "Ruling",
    "ServiceError",
    "Stale",
    "Steps",
    "Store",
    "StoreError",
    "StoreFull",
    "StoreUnavailable",
    "Terms",
    "TooManyGuesses",
    "TurnReplay",
    "Unauthorized",
    "Unreadable",
    "Written",
    "copy_games",
    "limits",
    "open_store",
    "transcript",
]
