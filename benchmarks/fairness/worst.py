"""The worst requests that we know of for each route, within the stated limits."""

import io
import json
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

from PIL import Image

from api import limits as api_limits
from benchmarks.fairness.stored import CHANGES, HIT, SMALL, Stored, largest_cards, largest_setup, title
from referee import limits
from referee.queries.what_ifs import WHAT_IF_MOVES
from workers.photos import limits as photo_limits

SETTLE = {"type": "settle"}
ADJUST = {"type": "adjust", "player": "zot", "set": {"gold": 3}}
NEAR_MISS = quote(title(0).replace("Jab", "Jib") + " b" * 100)
QUESTION = quote(("can i ignore a drink after gog negats my jab 7 and who loses gold then " * 20)[:1000])
STORY = "Zot hits Gog for 2. Gog ignores it. Fiona negates that. Gerki drinks a Wine with a Chaser. " * 10
SCENE = quote(f"{STORY}Who loses what?")


class Case(NamedTuple):
    route: str
    """Its path names what is stored as {long}, {played}, {full}, {eventful}, {busy}, {party} and the like."""
    about: str = ""
    body: Callable[[Stored], object] | dict | None = None
    statuses: tuple[int, ...] = (200, 201, 202)
    at_once: int = 1


def unknown_plays(stored: Stored) -> list[dict]:
    plays = range(stored.part_of(WHAT_IF_MOVES))
    return [{"type": "play", "player": "zot", "card": f"No such card as this one {each}"} for each in plays]


def what_if(stored: Stored) -> dict:
    return {"setup": SMALL, "moves": unknown_plays(stored)}


def large_what_if(stored: Stored) -> dict:
    play = {"type": "play", "player": "p0", "card": title(0), "targets": ["p1"], "mode": "Use 0"}
    moves = [play] * stored.part_of(limits.FRAMES)
    moves += [DESCRIBE] * stored.part_of(WHAT_IF_MOVES - limits.FRAMES)
    return {"setup": largest_setup(stored.cards), "moves": moves, "table": True}


def eventful_what_if(stored: Stored) -> dict:
    return {"setup": largest_setup(0), "moves": [CHANGES] * stored.part_of(WHAT_IF_MOVES), "table": True}


def bad_what_if(stored: Stored) -> dict:
    move = {"type": "sync", "players": [{"gold": "x", "runes": [1] * limits.LIST}] * limits.PLAYERS}
    return {"setup": SMALL, "moves": [move] * stored.part_of(WHAT_IF_MOVES)}


def spreadsheet(stored: Stored) -> dict:
    words = "Pick another player. They lose {} Fortitude and pay you {} Gold."
    rows = (
        f"Jab {each},zot,Action,{words.format(each % 90 + 1, each // 90 + 1)}" for each in range(stored.cards)
    )
    return {"text": "\n".join(("title,owner,type,text", *rows))}


def pack(stored: Stored) -> dict:
    cards = [card | {"note": "n" * 100} for card in largest_cards(stored.cards // 2)]
    return {"text": json.dumps(cards)}


def yaml_pack(stored: Stored) -> dict:
    effects = "".join("\n  - {do: fortitude, who: target, by: -1}" for _ in range(limits.EFFECTS))
    return {"text": "".join(f"- title: Jab {each}\n  effects:{effects}\n" for each in range(stored.cards))}


def nested_lists(size: int) -> bytes:
    return b"[%b[]]" % (b"[]," * (size // 3 - 2))


def rubbish_import(stored: Stored) -> bytes:
    entries = nested_lists(len(stored.export) // 4)
    return b'{"format": "rdi-referee-game", "version": 1, "seq": 1, "entries": %b}' % entries


def photo(_: Stored) -> bytes:
    Image.new("L", (8000, 8000), "white").save(file := io.BytesIO(), "JPEG")
    return file.getvalue().ljust(photo_limits.BYTES, b"\0")


def questions(place: str) -> list[Case]:
    """Of the catalogue, and with a thousand described cards."""
    card = title(1) if place else "Down Pooky!"
    cards = f"/v1{place}/{'catalogue' if 'parties' in place else 'cards'}"
    about = "1,000 cards" if place else ""
    return [
        Case(f"GET {cards}", about),
        Case(f"GET {cards}?q={NEAR_MISS}", "the longest near miss"),
        Case(f"GET {cards}/{NEAR_MISS}", "the longest near miss", statuses=(404,)),
        Case(f"GET /v1{place}/queries/ask?q={QUESTION}", "the longest question"),
        Case(f"GET /v1{place}/queries/ask?q={SCENE}", "the longest scene"),
        Case(f"POST /v1{place}/queries/interaction", about, {"card": "I don't think so!", "against": card}),
        Case(f"POST /v1{place}/queries/responses", about, {"against": card}),
    ]


LONG, PLAYED, FULL, EVENTFUL, BUSY = (
    f"/v1/games/{{{name}}}" for name in ("long", "played", "full", "eventful", "busy")
)
PARTY = "/v1/parties/{party}"
WORDS = "Each other player loses 1 Fortitude and gains 1 Alcohol Content" + " and pays you 1 Gold" * 25 + "."
SENTENCES = " ".join(f"Pick anothr player. They loose {each} Fortitude or pay you." for each in range(1, 40))
REPLAY = {"seq": 2, "insert": [ADJUST]}
DESCRIBE = {"type": "describe", "card": {"title": title(2), "owner": "zot", "effects": [HIT]}}

CASES = [
    Case("GET /v1/openapi.json", "the first time"),
    *(Case(f"GET {path}") for path in ("/", "/service_worker.js", "/static/js/main.js", "/docs/")),
    *(Case(f"GET {path}") for path in ("/app/{release}/css/all.css", "/docs/start.js")),
    Case("GET /docs/swagger/swagger-ui-bundle.js"),
    *(Case(f"GET /v1/{path}") for path in ("health", "characters", "rules", "rules/CARD-16")),
    *questions(""),
    Case("POST /v1/cards/read", "the longest sentence", {"text": WORDS}),
    Case("POST /v1/cards/read", "the most sentences", {"text": SENTENCES[: limits.CARD_TEXT]}),
    Case("POST /v1/packs/check", "a spreadsheet of 1,000 cards' words", spreadsheet),
    Case("POST /v1/packs/check", "the largest JSON", pack),
    Case("POST /v1/packs/check", "the largest YAML", yaml_pack),
    Case(
        "POST /v1/packs/check", "2 MB of lists", lambda _: {"text": nested_lists(limits.PACK_BYTES).decode()}
    ),
    Case("POST /v1/packs/check", "2 MB of lines", lambda _: {"text": "a,\n" * (limits.PACK_BYTES // 3)}),
    Case("POST /v1/queries/what-if", "200 unknown cards", what_if),
    Case("POST /v1/queries/what-if", "ten of those at once", what_if, at_once=10),
    Case("POST /v1/queries/what-if", "the largest setup and stack, with `table`", large_what_if, (200, 400)),
    Case("POST /v1/queries/what-if", "200 moves of 60 changes, with `table`", eventful_what_if),
    Case("POST /v1/queries/what-if", "160,000 mistakes", bad_what_if, (400,)),
    Case("POST /v1/games", "20 players and 1,000 cards", lambda stored: largest_setup(stored.cards)),
    Case("POST /v1/games", "4 MB of lists", lambda _: nested_lists(api_limits.CARDS_BODY_BYTES), (400,)),
    Case(
        "POST /v1/games",
        "the same, cut off",
        lambda _: nested_lists(api_limits.CARDS_BODY_BYTES)[:-1],
        (400,),
    ),
    Case("POST /v1/games/import", "25,000 entries", lambda stored: stored.export),
    Case("POST /v1/games/import", "millions of empty entries", rubbish_import, (400,)),
    *(
        Case(f"GET {LONG}{path}", "25,000 entries")
        for path in ("/export", "/log", "/line", "/turns/1", "/history?player=zot&field=gold", "/recap")
    ),
    *(
        Case(f"GET {EVENTFUL}{path}", "1,000 moves of 60 changes")
        for path in ("/log", "/line", "/turns/1", "/history?player=p0&field=gold", "/table")
    ),
    Case(f"GET {LONG}/stream?after=0", "catching up on 300 entries"),
    Case(f"GET {LONG}/line/options?step=%232", "25,000 entries"),
    Case(f"POST {LONG}/undo", "25,000 entries", {"to": 1}),
    Case(f"POST {LONG}/redo", "25,000 entries", {}),
    Case(f"POST {PLAYED}/amend?preview=1", "1,000 moves to play again", REPLAY),
    Case(f"POST {PLAYED}/amend", "1,000 moves to play again", REPLAY, (201, 422)),
    Case(f"POST {PLAYED}/disputes", "1,000 moves to play again", REPLAY | {"claim": "I had more."}),
    *(
        Case(f"GET {FULL}{path}", "20 players, 1,000 cards and 90 waiting")
        for path in ("", "/table", "/options", "/pack", "/log", "/export")
    ),
    *questions("/games/{full}"),
    Case(
        f"POST {FULL}/queries/what-if", "200 unknown cards", lambda stored: {"moves": unknown_plays(stored)}
    ),
    Case(f"POST {FULL}/queries/what-if", "a new table", {"setup": largest_setup(0), "table": True}),
    Case(f"POST {FULL}/validate", "90 cards resolve", SETTLE, (200,)),
    Case(f"POST {FULL}/moves?after=1", "a description, with `table`", DESCRIBE),
    Case(f"POST {FULL}/moves", "90 cards resolve", SETTLE, (201, 422)),
    Case(f"POST {FULL}/rematch", "20 players and 1,000 cards", {}),
    Case("POST /v1/join", "1,000 tokens", lambda stored: {"code": stored.keys["busy"].code}),
    *(Case(f"GET {BUSY}/{path}", "1,000 tokens") for path in ("me", "invite", "invite.svg")),
    *(Case(f"GET {BUSY}/{path}", "200 disputes") for path in ("disputes", "disputes/{dispute}")),
    Case(f"POST {BUSY}/disputes/{{dispute}}/accept", "200 disputes", {}),
    Case(f"POST {BUSY}/disputes/{{dispute}}/rework", "200 disputes", {}, (202, 409)),
    *(Case(f"POST {BUSY}/{path}", "1,000 tokens", {}) for path in ("sign-out", "code", "revoke")),
    Case("POST /v1/parties", "", {"name": "New"}),
    Case("POST /v1/parties/join", "1,000 games", lambda stored: {"code": stored.keys["party"].code}),
    *(
        Case(f"GET {PARTY}{path}", "1,000 games and 1,000 cards")
        for path in ("", "/cards", "/games", "/standings", "/log", "/invite", "/invite.svg")
    ),
    *questions("/parties/{party}"),
    Case(f"POST {PARTY}/queries/what-if", "a new table", {"setup": largest_setup(0), "table": True}),
    Case(f"POST {PARTY}/games", "1,000 games and 1,000 cards", SMALL),
    Case(
        f"POST {PARTY}/cards",
        "1,000 cards replaced",
        lambda stored: {"cards": [card | {"copies": 2} for card in largest_cards(stored.cards)]},
    ),
    Case(f"POST {PARTY}/name", "", {"name": "Renamed"}),
    Case(f"POST {PARTY}/undo", "", {"seq": 2}),
    *(Case(f"POST {PARTY}/{path}", "", {}) for path in ("code", "revoke")),
    # The reader's process takes a core for a while, so these come last.
    *(Case(f"GET {place}/photos/none", statuses=(404,)) for place in (FULL, PARTY)),
    *(Case(f"POST {place}/photos?owner=zot", "20 MB", photo) for place in (FULL, PARTY)),
]
