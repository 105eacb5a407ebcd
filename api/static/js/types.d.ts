// Short names for the API's shapes, which `npm run types` generates from openapi.yaml, then the app's own.

type Api = import("../../../.generated/openapi").components["schemas"];

type Move = Api["Move"];
type Play = Api["PlayMove"];
type Player = Api["PlayerView"];
type Values = Api["Values"];
type Waiting = Api["Waiting"];
type State = Api["StateView"];
type GameEvent = Api["Event"];
type EventType = GameEvent["type"];
type Change = Api["Change"];
type Description = Api["Description"];
type CardType = NonNullable<Api["Card"]["type"]>;
type PowerUp = Api["PowerUp"];
type Character = Api["Character"];
type Rule = Api["Rule"];
type Phase = Api["TurnView"]["phase"];
type Standing = Rule["standing"];

// openapi.yaml says less than the server does of these. It calls a field optional if it has a default, though
// these answers always carry it, and it gives some fields as a plain object.

type Slot = Required<Api["Slot"]>;
type Offer = With<Required<Api["Option"]>, { move: Exclude<Move, Api["SyncMove"]>; slots: Slot[] }>;
type Outlook = With<Api["Outlook"], { plays: Offer[]; questions: Assumption[] }>;
type Assumption = With<Api["Assumption"], { yes: Move; no?: Move | null }>;
type Rider = Api["Rider"];
type MoveEntry = With<Api["LogEntry"], { kind: "move"; move: Move }>;
type Entry = MoveEntry | With<Api["LogEntry"], { kind: Exclude<Api["LogEntry"]["kind"], "move"> }>;
type Refusal = With<Api["Refusal"], { card?: Pick<Api["CardRow"], "id" | "title" | "owner"> | null }>;
type Comparison = With<Required<Api["Comparison"]>, { refusal: Refusal | null }>;
type Line = With<Required<Api["MoveLine"]>, { move: Move }>;
type Moment = With<Api["Moment"], { options: Offer[] }>;
type Amendment = Api["Amendment"] & { insert: Move[]; answers: Move[] };
type Dispute = Required<Api["Dispute"]> & Comparison;
type Recap = Required<Api["Recap"]>;
type Interaction = Required<Api["Interaction"]>;
type Reply = Required<Api["Reply"]>;
type With<Shape, Narrower extends Partial<Shape>> = Omit<Shape, keyof Narrower> & Narrower;

/** A row of the card list, laid over its description. */
type Card = Omit<Api["Card"], keyof Api["CardRow"]> & Omit<Required<Api["CardRow"]>, "description">;

/** The editor asks any effect for any effect's field. */
type Effect = WithEveryField<Api["Effect"]>;
type WithEveryField<Union, Field extends PropertyKey = FieldOf<Union>> = Union extends unknown
  ? Union & { [Absent in Exclude<Field, keyof Union>]?: undefined }
  : never;
type FieldOf<Union> = Union extends unknown ? keyof Union : never;

type Fields = Record<string, any>;
type Tag = { name: string; props: Fields; children: (Tag | string)[] };
type Child = Tag | string | number | boolean | null | undefined | Child[];
type View = () => Child;
type Choice<Value = string> = { value: Value; label: string };
type Said = Pick<GameEvent & Api["Doubt"], "text" | "rules" | "default">;
type Game = import("./net/game.js").Game;
type WayIn = Pick<Api["Joined"], "id" | "token" | "role" | "player">;
type KnownGame = WayIn & {
  code?: string;
  /** That of this phone's player. */
  name?: string;
  joined?: number;
  /** How many rematches led to it. */
  rematch?: number;
  removed?: boolean;
  shutOut?: boolean;
  names: string[];
  seen: number;
  turn: number;
  over: boolean;
};
type Party = import("./net/party.js").Party;
type KnownParty = Omit<Api["PartyKey"], "code"> & { shutOut?: boolean };
type Write = { path: string; body: object; label: string };
type Tap = Write & {
  /** Its `Idempotency-Key`. */
  key: string;
  /** The last entry that its player had seen. */
  seq: number;
  /** Taps are sent in this order. */
  place: number;
  at?: number;
  /** It may have reached the server. */
  sent?: boolean;
  /** The end of the token that it was sent with. */
  by?: string;
  /** It was taken out after it was sent, and it is not yet known whether it was entered. */
  withdrawn?: "undo" | "quietly";
  checked?: boolean;
  /** It was turned down, and waits for its player to enter what came before it. */
  early?: boolean;
};

/** All that the table screen needs, so that a scene can stand in for a `Game`. */
type Playable = Pick<
  Game,
  "state" | "outlook" | "options" | "entries" | "cards" | "seats" | "watching" | "lagging" | "queue"
> & {
  /** The game whose cards and camera it uses. For a game, that is itself. */
  home: Game | undefined;
  /**
   * Undo is the path "/undo", and Redo "/redo". Gives the answer, or nothing if nothing was written. It may
   * throw a `Problem`, and `send` then asks about a refusal and tries again.
   */
  enter(write: Write): Promise<any>;
};
