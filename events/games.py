"""The one service that loads, decides and appends."""

import math
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from events import limits
from events.access import codes, joining, requests, tokens
from events.access.tokens import Caller
from events.commands import make_move, undo
from events.commands.make_move import as_sent
from events.commands.write import NO_TERMS, Terms, Write
from events.corrections import amend, disputes, moments
from events.corrections.job_records import has_news
from events.corrections.types import Amendment, Comparison
from events.entry import Entry, encode
from events.errors import Forbidden, NotFound, StoreError, StoreFull, Unreadable
from events.exports.export import Checked, read_export, write_export
from events.log.journal import Journal, Position
from events.parties.cards import FromGames
from events.parties.games import party_of
from events.parties.party_log import PartyLog
from events.projections import history, lines, numbers, turns
from events.projections.feed import Feed
from events.projections.streams import LookAgain, Streams
from events.results import (
    Created,
    GameSummary,
    Joined,
    LineOfPlay,
    Log,
    LogEntry,
    Moment,
    NumberHistory,
    Role,
    Ruling,
    Steps,
    TurnReplay,
    Written,
)
from events.stores.protocol import Nudge, Store
from referee.model.moves import Description, Move, Setup
from referee.model.state import State
from referee.model.view import StateView


class Games:
    """One for each process. Reads take a game's id, once the caller is authenticated; writes, the `Caller`.

    Any method may raise `StoreError`. A write may raise `Forbidden`, `Stale`, `Conflict` and `LimitReached`.
    Whatever takes a setup or a move may raise `referee.refusal.Malformed`.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self.journal = Journal(store)
        self._feed = Feed(store)
        self._streams = Streams(self.journal, self._feed, store, partial(has_news, store))

    def close(self) -> None:
        """End every `follow`. The store stays open."""
        self._feed.close()

    # Whole games

    def create(self, setup: Setup, key: str | None = None) -> Created:
        """Raises `Refused` if the rules forbid the setup. A repeat with a long `key` gets the same game."""
        return self._created(self._store_new(setup, requests.seed_of_new(as_sent(setup), key)), 1)

    def rematch(
        self, caller: Caller, terms: Terms = NO_TERMS, cards: tuple[Description, ...] | None = None
    ) -> Created:
        """With `cards`, those stand in place of the game's described cards."""
        request = {"type": "rematch"} | ({} if cards is None else {"cards": as_sent(cards)})
        write = Write(self.journal, self.store, caller, terms, request)

        def start(head: Position) -> str:
            setup = make_move.rematch_setup(self.journal, head)
            return self._store_new(setup if cards is None else replace(setup, cards=cards), write.seed).code

        code = write.once(start)
        return self._created(codes.secrets_from(write.seed)._replace(code=code), 1)

    def import_game(self, document: bytes, read: Callable[[bytes], Checked] = read_export) -> Created:
        """Takes the file's raw bytes. Raises `BadExport` or `LimitReached`."""
        return self.import_checked(read(document))

    def import_checked(self, checked: Checked) -> Created:
        secrets = joining.store_new(self.store, codes.new_seed(), checked.entries, checked.records)
        # The game is stored by now, and snapshots are made again when they are missed.
        with suppress(StoreError):
            self.store.put_snapshots(secrets.id, checked.snapshots)
        return self._created(secrets, len(checked.entries))

    def export(self, game: str) -> bytes:
        """The JSON of an `Export`."""
        return b"".join(self.export_in_pieces(game))

    def export_in_pieces(self, game: str) -> list[bytes]:
        """For a server, which must not stop to join them."""
        return list(write_export(self.journal, self.store, self.journal.head(game)))

    def summaries(self) -> list[GameSummary]:
        """Every game, the latest played first."""
        found = []
        for game in self.store.game_ids():
            with suppress(NotFound):
                found.append(self._summary(game))
        return sorted(found, key=lambda summary: summary.updated, reverse=True)

    def delete(self, game: str) -> None:
        """Its party keeps the cards that were described in it."""
        if party := party_of(self.store, game):
            # A full store must still let a game be deleted.
            with suppress(NotFound, Unreadable, StoreFull):
                FromGames(self.store, self.journal, PartyLog(self.store)).catch_up_with(party, game)
        if not (codes.is_id_of("game", game) and self.store.delete(game)):
            raise NotFound("unknown_game", "There is no such game.")
        self.journal.forget(game)
        self._feed.nudge(Nudge(game, None))

    # Getting in

    def join(self, code: str, player: str | None = None, *, table: bool = False, client: str = "") -> Joined:
        """A seat's token, the table's, or else a watcher's. Wrong codes are counted for each `client`.

        Raises `NotFound` (`unknown_code`, `unknown_player`) or `TooManyGuesses`.
        """
        head = self.journal.head(joining.with_code(self.store, code, client, "game"))
        seat = None if player is None or table else history.seated(head.state, player).id
        role: Role = "table" if table else "seat" if seat else "watcher"
        token = tokens.issue_token(self.store, head.game, tokens.Grant(role, seat))
        return Joined(id=head.game, token=token, role=role, player=seat, state=head.view)

    def authenticate(self, game: str, token: str) -> Caller:
        """Raises `Unauthorized`, also when there is no such game."""
        return tokens.authenticate(self.store, game, token)

    recognize = authenticate
    """Another name for it, which programs may use."""

    def seats_taken(self, game: str) -> set[str]:
        """The players for whom somebody holds a seat's token."""
        return tokens.seats_taken(self.store, game)

    def give_up_seat(self, caller: Caller) -> bool:
        """Revoke the caller's own token, if it is a seat's."""
        if caller.player:
            self.store.delete_tokens(caller.game, [caller.token_hash])
        return caller.player is not None

    def code(self, caller: Caller) -> str:
        """The join code, to show to a latecomer. Not for watchers."""
        if caller.role == "watcher":
            raise Forbidden("watcher", "Only those at the table can see the code.")
        code = self.store.code(caller.game)
        if code is None:
            raise NotFound("unknown_game", "There is no such game.")
        return code

    def change_code(self, caller: Caller, terms: Terms = NO_TERMS) -> str:
        """For the table's token only. Tokens already given out stay good."""
        tokens.check_table(caller)
        write = Write(self.journal, self.store, caller, terms, {"type": "change_code"})
        return write.once(lambda head: joining.change_code(self.store, head.game, write.seed))

    def revoke(
        self, caller: Caller, player: str | None = None, *, watchers: bool = False, terms: Terms = NO_TERMS
    ) -> int:
        """Revoke a seat's tokens, the watchers', or with neither all but the caller's. Gives how many."""
        tokens.check_table(caller)

        def revoke(head: Position) -> str:
            seat = None if player is None else history.seated(head.state, player).id
            count = tokens.revoke(self.store, caller, seat, watchers)
            self._feed.nudge(Nudge(head.game, None))
            return str(count)

        request = as_sent({"type": "revoke", "player": player, "watchers": watchers})
        return int(Write(self.journal, self.store, caller, terms, request).once(revoke))

    # Reading

    def state(self, game: str, at: int | None = None) -> State:
        """The stored state, for `referee.options` and queries. Raises `NotFound` for an `at` past the end."""
        return self._position(game, at).state

    def view(self, game: str, at: int | None = None) -> StateView:
        return self._position(game, at).view

    def steps(self, game: str, at: int | None = None) -> Steps:
        return undo.steps_at(self.journal, self._position(game, at))

    def log(self, game: str, after: int = 0, limit: int = limits.LOG_PAGE) -> Log:
        head = self.journal.head(game)
        entries = history.log_entries(self.journal, head, max(after, 0), min(limit, limits.LOG_PAGE))
        return Log(entries=entries, seq=head.seq)

    def follow(
        self, caller: Caller, after: int, heartbeat: float = 15.0
    ) -> Generator[LogEntry | None, None, None]:
        """Each entry past `after`, once and in order, and None after each `heartbeat` seconds of quiet.

        It ends when the token is revoked, the log no longer reaches `after`, or the service closes. It
        outlasts a store that is down. Close it when the client goes.
        """
        with closing(self.follow_with_disputes(caller, after, heartbeat)) as news:
            yield from (each for each in news if not isinstance(each, LookAgain))

    def follow_with_disputes(
        self, caller: Caller, after: int, heartbeat: float = 15.0
    ) -> Generator[LogEntry | LookAgain | None, None, None]:
        """As `follow`, and `LookAgain` whenever a dispute may have been raised or worked out again."""
        return self._streams.follow(caller, after, heartbeat)

    def line(self, game: str, last: int = limits.LOG_PAGE) -> LineOfPlay:
        """The `last` moves of the game as it now stands."""
        return lines.line_of_play(self.journal, self.journal.head(game), min(max(last, 1), limits.LOG_PAGE))

    def moment(self, game: str, step: str, *, responding: bool = False) -> Moment:
        """Just before a move of the line, or where it could be answered. Raises `Conflict` for any other."""
        return moments.moment(self.journal, self.journal.head(game), step, responding)

    def turn(self, game: str, number: int) -> TurnReplay:
        return turns.turn_replay(self.journal, self.journal.head(game), number)

    def history(self, game: str, player: str | None, field: str) -> NumberHistory:
        """Every change to one number: a player's `gold` or `counters.piety`, or with no player the `pot`.

        Raises `NotFound` for an unknown player or field.
        """
        return numbers.number_history(self.journal, self.journal.head(game), player, field)

    # Playing

    def validate(self, game: str, move: Move) -> Ruling:
        return make_move.ruling(self.journal, self.journal.head(game), move)

    def move(self, caller: Caller, move: Move, terms: Terms = NO_TERMS) -> Written:
        """Raises `Refused`."""

        def make(head: Position) -> Entry:
            tokens.check_seat(caller, head.state, move)
            return make_move.move_entry(self.journal, head, move, caller.player)

        return self._write(caller, terms, as_sent(move), make)

    def undo(self, caller: Caller, to: int | None = None, terms: Terms = NO_TERMS) -> Written:
        def make(head: Position) -> Entry:
            return undo.undo_entry(self.journal, head, to, caller.player)

        return self._write(caller, terms, {"type": "undo", "to": to}, make, patience=0)

    def undo_to_move(self, caller: Caller, keep: str | int, terms: Terms = NO_TERMS) -> Written:
        """Back to a move of the line of play, by its `step` or its entry. Corrections up to there stay."""

        def make(head: Position) -> Entry:
            if isinstance(keep, str):
                return undo.undo_to_step(self.journal, head, keep, caller.player)
            return undo.undo_to_place(self.journal, head, keep, caller.player)

        request = as_sent({"type": "undo", "step" if isinstance(keep, str) else "to": keep})
        return self._write(caller, terms, request, make, patience=0)

    def redo(self, caller: Caller, terms: Terms = NO_TERMS) -> Written:
        def make(head: Position) -> Entry:
            return undo.redo_entry(self.journal, head, caller.player)

        return self._write(caller, terms, {"type": "redo"}, make, patience=0)

    def preview(self, game: str, amendment: Amendment) -> Comparison:
        """Raises `Conflict` for an entry that cannot be corrected."""
        return amend.try_out(self.journal, self.journal.head(game), amendment).comparison

    def amend(self, caller: Caller, amendment: Amendment, terms: Terms = NO_TERMS) -> Written:
        """Raises `Refused` where the preview has a `refusal`, or a `question` (code `answer_needed`)."""
        request = {"type": "amend", **as_sent(amendment)}

        def make(head: Position) -> Entry:
            preview = amend.try_out(self.journal, head, amendment)
            return amend.correction_entry(preview, request, caller.player)

        return self._write(caller, terms, request, make, patience=amend.PATIENCE_SECONDS)

    def accept(self, caller: Caller, dispute: str, terms: Terms = NO_TERMS) -> Written:
        """Raises `Conflict` unless the dispute is done and legal, and the game has not moved on."""

        def make(head: Position) -> Entry:
            return disputes.acceptance(self.journal, self.store, head, dispute, caller.player)

        return self._write(caller, terms, as_sent({"type": "accept", "dispute": dispute}), make)

    def rework(self, caller: Caller, dispute: str, terms: Terms = NO_TERMS) -> None:
        """Queue a dispute again for the game as it now stands. `Jobs.dispute` then starts the work."""
        disputes.rework(self.journal, self.store, caller, dispute, terms)

    def _write(
        self,
        caller: Caller,
        terms: Terms,
        request: dict[str, Any],
        make: Callable[[Position], Entry],
        *,
        patience: float = math.inf,
    ) -> Written:
        with self._feed.writing(caller.game) as nudges:
            position = Write(self.journal, self.store, caller, terms, request).append(make, patience=patience)
            nudges.append(Nudge(caller.game, position.seq))
        return Written(
            seq=position.seq,
            events=position.entry.outcome.events,
            warnings=position.entry.outcome.warnings,
            state=position.view,
            steps=undo.steps_at(self.journal, position),
        )

    def _position(self, game: str, at: int | None) -> Position:
        head = self.journal.reaching(game, at) if at else self.journal.head(game)
        if at is not None and not 1 <= at <= head.seq:
            raise NotFound("unknown_entry", f"There is no entry {at}: the log runs from 1 to {head.seq}.")
        return head if at is None else self.journal.at(game, at)

    def _store_new(self, setup: Setup, seed: bytes) -> codes.Secrets:
        return joining.store_new(self.store, seed, [encode(make_move.setup_entry(setup))], {})

    def _created(self, secrets: codes.Secrets, seq: int) -> Created:
        return Created(
            id=secrets.id, code=secrets.code, token=secrets.token, state=self.view(secrets.id, seq)
        )

    def _summary(self, game: str) -> GameSummary:
        code = self.store.code(game) or ""
        try:
            head = self.journal.head(game)
            created = self.journal.entry(game, 1).at
        except Unreadable as error:
            return GameSummary(
                id=game,
                code=code,
                created="",
                updated="",
                seq=0,
                turn=0,
                players=(),
                over=False,
                problem=error.detail,
            )
        return GameSummary(
            id=game,
            code=code,
            created=created,
            updated=head.entry.at,
            seq=head.seq,
            turn=head.state.pending.turn.number,
            players=tuple(player.name for player in head.state.players),
            over=head.state.over,
        )
