"""The one service for parties."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from events import limits
from events.access import codes, joining, requests, tokens
from events.access.requests import Request
from events.access.tokens import Caller
from events.commands.make_move import as_sent, rematch_setup
from events.commands.write import NO_TERMS, Stale, Terms, Write
from events.entry import encode
from events.errors import Conflict, LimitReached, NotFound, StoreFull
from events.games import Games
from events.log.journal import Position
from events.parties import cards, games
from events.parties.party import Party
from events.parties.party_log import Change, PartyLog, entry_of, no_such_party
from events.parties.results import CardChanges, PartyChange, PartyGame, PartyKey, PartySummary, Standings
from events.parties.standings import regulars_of, standings_of
from events.results import Created
from events.stores.protocol import HOME_PARTY
from referee import limits as rules_limits
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description
from referee.model.moves import Description, Setup
from referee.model.state import Player
from referee.refusal import Malformed
from referee.text import can_be_shown, listed

HOME_NAME = "Our table"


class Parties:
    """One for each process. Reads take a party's id, once the caller is authenticated; writes, the `Caller`.

    It raises as `Games` does. `with_house_cards` adds whatever cards every game on this server gets.
    """

    def __init__(
        self, service: Games, with_house_cards: Callable[[Setup], Setup] = lambda setup: setup
    ) -> None:
        self._games, self._store, self._journal = service, service.store, service.journal
        self._log = PartyLog(self._store)
        self._from_games = cards.FromGames(self._store, self._journal, self._log)
        self._with_house_cards = with_house_cards

    # Whole parties

    def create(self, name: str, id: str | None = None, key: str | None = None) -> PartyKey:
        """`key` is as for `Games.create`."""
        seed, first = requests.seed_of_new({"party": name}, key), entry_of(_named(name), 1)
        made = joining.store_new(self._store, seed, [encode(first)], {}, id or codes.party_id(seed))
        return PartyKey(id=made.id, name=first.name or "", code=made.code, token=made.token)

    def home_code(self) -> str:
        """The code of this store's own party, which is made the first time."""
        if self._store.code(HOME_PARTY) is None:
            self.create(HOME_NAME, HOME_PARTY)
        return self.code(HOME_PARTY)

    def summary(self, id: str) -> PartySummary:
        party, played = self._current(id), self.games(id)
        return PartySummary(
            id=id,
            name=party.name,
            code=self.code(id),
            seq=party.seq,
            cards=len(party.cards),
            games=len(played),
            regulars=regulars_of(played),
        )

    def summaries(self) -> list[PartySummary]:
        return [self.summary(id) for id in self._store.party_ids()]

    def delete(self, id: str) -> None:
        """Its games stay, each with its own code."""
        if not (codes.is_id_of("party", id) and self._store.delete(id)):
            raise no_such_party()

    # Getting in

    def join(self, code: str, *, client: str = "") -> PartyKey:
        """Wrong codes are counted for each `client`, along with wrong codes for games."""
        id = joining.with_code(self._store, code, client, "party")
        token = tokens.issue_token(self._store, id, tokens.Grant("table"))
        return PartyKey(id=id, name=self._log.head(id).name, code=self.code(id), token=token)

    def authenticate(self, id: str, token: str) -> Caller:
        """The caller's `game` is the party's id. Raises `Unauthorized`, also when there is no such party."""
        return tokens.authenticate(self._store, id, token, "party")

    def code(self, id: str) -> str:
        if (code := self._store.code(id)) is None:
            raise no_such_party()
        return code

    def change_code(self, caller: Caller, terms: Terms = NO_TERMS) -> str:
        request = self._request(caller, terms, {"type": "change_code"})
        return request.once(lambda: joining.change_code(self._store, caller.game, request.seed))

    def revoke(self, caller: Caller, terms: Terms = NO_TERMS) -> int:
        """Every token but the caller's. Gives how many."""
        request = self._request(caller, terms, {"type": "revoke"})
        return int(request.once(lambda: str(tokens.revoke(self._store, caller, None, watchers=False))))

    # The log

    def log(self, id: str, last: int = limits.LOG_PAGE) -> list[PartyChange]:
        """The latest first."""
        party = self._current(id)
        return [_change(party, seq) for seq in range(party.seq, max(party.seq - last, 0), -1)]

    def rename(self, caller: Caller, name: str, terms: Terms = NO_TERMS) -> PartyChange:
        return self._changed(caller, terms, {"type": "rename", "name": name}, lambda _: _named(name))

    def undo(self, caller: Caller, seq: int, terms: Terms = NO_TERMS) -> PartyChange:
        """Take back any one change, and leave the later ones. Undoing an undo puts its change back."""

        def make(party: Party) -> Change:
            if not 1 <= seq <= party.seq:
                raise NotFound("unknown_entry", f"There is no change {seq}: they run from 1 to {party.seq}.")
            if seq == 1 or seq in party.undone_by:
                raise Conflict("nothing_to_undo", "That has been undone already, or is the party's start.")
            return cards.undo_of(party.entries[seq - 1])

        return self._changed(caller, terms, {"type": "undo", "seq": seq}, make)

    # Cards

    def cards(self, id: str) -> tuple[Card, ...]:
        return tuple(self._current(id).cards.values())

    def preview(
        self, id: str, descriptions: Sequence[Description], remove: Sequence[str] = ()
    ) -> CardChanges:
        party = self._current(id)
        return cards.changes(party, cards.described(party, descriptions), remove)

    def change_cards(
        self,
        caller: Caller,
        descriptions: Sequence[Description],
        remove: Sequence[str] = (),
        terms: Terms = NO_TERMS,
    ) -> CardChanges:
        """Add or supersede cards, and remove others by id, as one change."""
        request = as_sent({"type": "cards", "cards": descriptions, "remove": remove})

        made: dict[int, CardChanges] = {}

        def make(party: Party) -> Change | None:
            described = cards.described(party, descriptions)
            made[party.seq] = cards.changes(party, described, remove)
            return cards.change_to_cards(party, described, remove)

        seq = self._write(caller, terms, request, make)
        before = seq - 1 if seq else max(made)
        if before not in made:
            # A repeated request gets its first answer, which is worked out from the party as it was.
            make(Party(caller.game, self._log.head(caller.game).entries[:before], b""))
        return replace(made[before], seq=seq)

    # Games

    def games(self, id: str) -> list[PartyGame]:
        """The latest first."""
        heads = games.heads_of(self._journal, self._log.head(id))
        return [games.summary_of(self._store, *head, at) for at, head in enumerate(heads, 1)][::-1]

    def latest_players(self, id: str) -> tuple[Player, ...]:
        """Those of its latest game."""
        heads = games.heads_of(self._journal, self._log.head(id), latest=1)
        return heads[0][1].state.players if heads else ()

    def standings(self, id: str) -> Standings:
        return standings_of(self.games(id))

    def start_game(self, caller: Caller, setup: Setup, terms: Terms = NO_TERMS) -> Created:
        """With the party's cards. The setup's own cards join them."""
        request = self._request(caller, terms, {"type": "game", **as_sent(setup)})

        def start() -> str:
            current = self._current(caller.game)
            own = cards.described(current, setup.cards)
            game = self._store_game(current, setup, own, request.seed)
            self._log.append(
                caller.game, lambda party: cards.change_to_cards(party, own), f"{game} cards", ""
            )
            self._record_game(caller.game, game)
            return game

        return self._created(request.once(start), request.seed)

    def rematch(
        self, caller: Caller, terms: Terms = NO_TERMS, own_cards: tuple[Description, ...] | None = None
    ) -> Created:
        """As `Games.rematch`. In a party it has the party's cards instead, and all who ask get one game."""
        party = games.party_of(self._store, caller.game)
        if party is None or self._store.code(party) is None:
            return self._games.rematch(caller, terms, own_cards)
        write = Write(self._journal, self._store, caller, terms, {"type": "rematch"})

        def start(head: Position) -> str:
            game = games.rematch_of(self._store, self._journal, head.game)
            if game is None:
                game = self._store_game(
                    self._current(party), rematch_setup(self._journal, head), (), write.seed
                )
                game = games.one_rematch(self._store, self._journal, head.game, game)
            self._record_game(party, game, head.game)
            self._store.announce(head.game)
            tokens.token_from(self._store, game, tokens.Grant("table"), write.seed)
            return game

        return self._created(write.once(start), write.seed)

    def rematch_of(self, game: str) -> str | None:
        """The id of the rematch of this game, if one is being played."""
        return games.rematch_of(self._store, self._journal, game)

    def party_of(self, game: str) -> str | None:
        return games.party_of(self._store, game)

    def _store_game(self, party: Party, setup: Setup, own: Sequence[Card], seed: bytes) -> str:
        if len(party.games) >= limits.PARTY_GAMES:
            raise LimitReached(
                "party_full", f"A party holds {limits.PARTY_GAMES} games at most. Start another."
            )
        cards.check_room(party, own)
        held = party.cards | {card.id: card for card in own}
        laid = self._with_house_cards(replace(setup, cards=tuple(map(as_description, held.values()))))
        return games.store_game(self._store, party.id, laid, seed)

    def _record_game(self, id: str, game: str, rematch_of: str | None = None) -> None:
        names = listed(player.name for player in self._games.state(game, 1).players)
        change = {
            "kind": "game",
            "label": f"started a game for {names}",
            "game": game,
            "rematch_of": rematch_of,
        }
        self._log.append(id, lambda _: change, f"{game} started", "")

    def _created(self, game: str, seed: bytes) -> Created:
        token = codes.secrets_from(seed).token
        return Created(
            id=game, code=self._store.code(game) or "", token=token, state=self._games.view(game, 1)
        )

    def _current(self, id: str) -> Party:
        """With all that its games have described. On a full disk it can still be read, as it was."""
        with suppress(StoreFull):
            self._from_games.catch_up(self._log.head(id))
        return self._log.head(id)

    def _request(self, caller: Caller, terms: Terms, sent: dict[str, Any]) -> Request:
        request = Request(self._store, caller, terms.key, sent)
        seq = self._log.head(caller.game).seq
        if terms.if_seq not in (None, seq) and request.first_answer() is None:
            raise Stale(seq, ())
        return request

    def _write(
        self, caller: Caller, terms: Terms, sent: dict[str, Any], make: Callable[[Party], Change | None]
    ) -> int | None:
        def if_current(party: Party) -> Change | None:
            if terms.if_seq not in (None, party.seq):
                raise Stale(party.seq, ())
            return make(party)

        request = Request(self._store, caller, terms.key, sent)
        if first := request.first_answer():
            return int(first)
        self._current(caller.game)
        receipt = self._log.append(caller.game, if_current, request.key, request.digest)
        return int(request.answer_in(receipt)) if receipt else None

    def _changed(
        self, caller: Caller, terms: Terms, sent: dict[str, Any], make: Callable[[Party], Change]
    ) -> PartyChange:
        seq = self._write(caller, terms, as_sent(sent), make)
        assert seq is not None
        return _change(self._log.head(caller.game), seq)


def _named(name: str) -> Change:
    name = " ".join(name.split())
    if not 0 < len(name) <= rules_limits.NAME or not can_be_shown(name):
        raise Malformed("name", f"must be from 1 to {rules_limits.NAME} characters that can be shown")
    return {"kind": "name", "label": f"named the party “{name}”", "name": name}


def _change(party: Party, seq: int) -> PartyChange:
    entry = party.entries[seq - 1]
    undone = seq in party.undone_by
    return PartyChange(
        seq=seq,
        at=entry.at,
        kind=entry.kind,
        label=entry.label,
        game=entry.game,
        undone=undone,
        undoes=entry.undoes,
    )
