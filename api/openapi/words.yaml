# What the OpenAPI document says beyond the shapes in the code. A test checks each example against its schema.

info:
  title: The Red Dragon Inn referee
  description: >-
    An unofficial rules referee for a game played with real cards. Tell it what is played: it says whether that
    is legal, works out what happens and cites the rule. Start with `POST /games`, then give its `token` to
    Authorize. Keywords, names and titles may be typed in any case or spacing. Every error is
    `application/problem+json` with a stable `code`.

security:
  token:
    type: http
    scheme: bearer
    description: From starting or joining a game or a party. It opens that one alone.
  hostKey:
    type: apiKey
    in: header
    name: Host-Key
    description: Needed to start or import a game, or to start a party, only on a server that was given `--host-key`.

path:
  id: {description: The game's or party's id.}
  n: {description: "Players' turns are counted from 1.", example: 1}
  dispute: {description: The dispute's id.}
  photo: {description: The photo's id.}
  rule: {description: The rule's id., example: TURN-6}
  card: {description: "The card's id, slash and all, or its title.", example: zot/down-pooky}

parameters:
  Idempotency-Key:
    name: Idempotency-Key
    in: header
    description: >-
      A repeat with this key and token gets the first answer and appends nothing. The same key with another path
      or body is 409. Refusals are not remembered. Starting a game or a party takes no token, so there the key must
      be random, secret and 20 characters or more, and with another body it starts another.
    schema: {type: string, maxLength: 255}
  If-Match:
    name: If-Match
    in: header
    description: The `seq` that this write builds on, in quotes. It is 412 when the game has moved on.
    schema: {type: string, pattern: '^"[0-9]{1,18}"$'}
  If-None-Match:
    name: If-None-Match
    in: header
    description: The `ETag` of a state that the client has. It is 304 when that is still the state.
    schema: {type: string}
  Last-Event-ID:
    name: Last-Event-ID
    in: header
    description: The `seq` of the last entry seen. Those after it are sent first.
    schema: {type: string, pattern: "^[0-9]{1,18}$"}

answers:
  GameState: &tagged
    headers:
      ETag: &etag {description: "The state's `seq`, in quotes, for `If-Match`.", required: true, schema: {type: string}}
  Appended: *tagged
  NewGame:
    headers:
      ETag: *etag
      Location: {description: The new game., required: true, schema: {type: string}}
  Dispute: &queued
    headers:
      Location: {description: "With 202: where the report will be.", schema: {type: string}}
  PhotoReport: *queued

problems:
  400:
    title: Bad Request
    description: The request is malformed, or past a limit. `field` says where.
    example:
      code: malformed
      detail: "players[1].gold: Must be a whole number."
      field: players[1].gold
      errors: [{field: "players[1].gold", detail: Must be a whole number.}]
  401:
    title: Unauthorized
    description: No token, or one that does not open this game.
    headers:
      WWW-Authenticate: {required: true, schema: {type: string}}
    example: {code: unauthorized, detail: "Send this game's token, as Authorization: Bearer <token>."}
  403:
    title: Forbidden
    description: The token is good but may not do this, or the host key is needed.
    example: {code: host_key_needed, detail: "Starting a game here takes the host's key, sent as Host-Key."}
  404:
    title: Not Found
    description: No such path, code, player, entry, turn, dispute, photo or rule.
    example: {code: unknown_rule, detail: There is no rule with that id.}
  409:
    title: Conflict
    description: Not possible as the log stands, or the key was used for another request.
    example: {code: nothing_to_undo, detail: There is nothing to undo.}
  412:
    title: Precondition Failed
    description: The game has moved on since `If-Match`. Nothing was appended.
    example: {code: stale, detail: "The game has moved on: it is now at entry 8.", seq: 8, missed: []}
  413:
    title: Content Too Large
    description: The body is past this route's limit.
    example: {code: too_large, detail: "The body may be at most 262,144 bytes."}
  415:
    title: Unsupported Media Type
    description: The body was not sent as JSON, or a photo is no picture that can be read.
    example: {code: unsupported_media_type, detail: "Send JSON, with Content-Type: application/json."}
  422:
    title: Unprocessable Content
    description: The rules forbid it. Nothing changed.
    example:
      code: bad_target
      detail: Ana must order the Drink for another player.
      rules: [TURN-6]
      can_overrule: true
  429:
    title: Too Many Requests
    description: Too many wrong codes or host keys, open streams or waiting photos.
    headers:
      Retry-After: &retry {description: Seconds., required: true, schema: {type: integer}}
    example: {code: too_many_joins, detail: Too many wrong codes. Try again in 40 seconds.}
  503:
    title: Service Unavailable
    description: >-
      The store failed. Nothing acknowledged is lost; send the request again with the same key.
      Or `no_camera`: nothing here can read a photo.
    headers:
      Retry-After: *retry
    example: {code: store_unavailable, detail: Redis does not answer.}

examples:
  PrintedCard:
    shorthand: {owner: natyli, type: Action, text: hit 2 and pain curse}
  Setup:
    a new game:
      players: [{name: Ana, character: gerki}, {name: Ben, character: zot}, {name: Cy, character: fiona}]
    from the position on the table:
      players: [{name: Ana, character: halden, fortitude: 14}, {name: Ben, character: zot, gold: 4}]
      turn: {player: ben, phase: action}
      cards: [{title: Duck!, owner: halden, like: Hide in shadows}]
  Move:
    play a card: {type: play, player: ana, card: "How did this get stuck in your back?", targets: [ben]}
    play a card that the referee does not know:
      type: play
      player: ana
      card: {type: action, effects: [{do: fortitude, who: target, by: -2}]}
      targets: [ben]
    nobody responds: {type: settle}
    order a Drink: {type: order, player: ana, target: cy}
    drink: {type: drink, player: ana, card: Wine}
    put a number right: {type: adjust, player: ben, set: {gold: 5}, reason: miscounted}
  Description:
    like another card: {title: Duck!, owner: halden, like: Hide in shadows}
    by its effects:
      title: Hex and bill
      owner: natyli
      type: action
      effects: [{do: fortitude, who: target, by: -2}, {do: debuff, who: target, token: mind_hex}]
    a Drink: {title: House Stout, type: drink, alcohol: 2, fortitude: 0, chaser: true}
  Join:
    a seat: {code: 7KQM-2XHD, player: ben}
    a watcher: {code: 7KQM-2XHD}
  Revoke:
    one seat: {player: ben}
    everyone else: {}
  Undo:
    the last move: {}
    back to an entry: {to: 1}
  Amendment:
    it was another card:
      seq: 2
      drop: true
      insert: [{type: play, player: ana, card: {type: action, effects: [{do: fortitude, who: target, by: -3}]}, targets: [ben]}]
  Claim:
    a missed response:
      seq: 3
      claim: I would have blocked that
      insert: [{type: play, player: cy, card: "I don't think so!"}]
  InteractionQuery:
    two cards: {card: Stop being silly!, against: "How did this get stuck in your back?"}
    a combo: {card: Hide in shadows, against: [Alertness Totem, Raging Totem]}
    under a Power Jinx:
      card: Hide in shadows
      against: Down Pooky!
      circumstances: {players: 2, against_debuffs: [power_jinx]}
  ResponsesQuery:
    for one character: {against: Winning Hand!, character: zot}
  WhatIf:
    an attack:
      setup:
        players: [{name: Ana, character: zot}, {name: Ben, character: gerki}]
        turn: {phase: action}
      moves: [{type: play, player: ana, card: Down Pooky!, targets: [ben]}, {type: settle}]
  GameWhatIf:
    from the start: {at: 1, moves: [{type: settle}]}
  PackFile:
    YAML: {text: "- {title: Duck!, owner: halden, like: Hide in shadows}"}
  Event:
    a loss:
      type: fortitude
      text: Ben loses 2 Fortitude (20 → 18)
      rules: [CARD-1]
      player: ben
      source: ana
      changes: [{field: fortitude, before: 20, after: 18, player: ben}]
