// The shapes that the app reads from the API (openapi.yaml has them in full), and a few of its own.

type Fields = Record<string, any>;
type Tag = { name: string; props: Fields; children: (Tag | string)[] };
type Child = Tag | string | number | boolean | null | undefined | Child[];
type View = () => Child;
type Game = import("./net/game.js").Game;
type Problem = import("./net/http.js").Problem;

type Move = Fields & { type: string };
type Choice = { value: any; label: string };
type Slot = {
  field: string;
  prompt: string;
  choices: Choice[];
  many?: boolean;
  least: number;
  most: number;
  repeats?: boolean;
};
type Offer = {
  label: string;
  kind: string;
  move: Move;
  slots: Slot[];
  card?: string | null;
  preview?: string | null;
  waits: number;
};

type Player = {
  id: string;
  name: string;
  character: string;
  team: string | null;
  boss: boolean;
  out: string | null;
  fortitude: number;
  max_fortitude: number;
  alcohol: number;
  gold: number;
  hand: number;
  maledictions: number;
  drink_me: number;
  hand_size: number;
  actions: number;
  debuffs: string[];
  runes: string[];
  totems: string[];
  in_play: string[];
  traits: string[];
  prizes: string[];
  counters: Record<string, number>;
  companions: Record<string, number>;
};
type Waiting = {
  for: string;
  player: string;
  prompt: string;
  rules: string[];
  what?: string;
  choices?: Choice[];
};
type StackItem = { id: string; kind: string; title: string; player: string; text: string; targets: string[] };
type State = {
  seq: number;
  players: Player[];
  waiting: Waiting | null;
  stack: StackItem[];
  pot: number;
  over: boolean;
  winners: string[];
  turn: { number: number; player: string; phase: string; players: string[] };
  round: { gamblers: string[]; controller: string | null; passed: string[] } | null;
  prizes: Record<string, string>;
  tavern: string | null;
  sea_counters: number | null;
  drink_deck: number;
  undo: string | null;
  redo: string | null;
};

type Said = { text: string; rules: string[]; default?: boolean };
type GameEvent = Said & { type: string; id?: string; assumed?: boolean; card?: Card; changes?: Fields[] };
type Entry = {
  seq: number;
  kind: string;
  turn: number;
  label: string;
  move: Move;
  events: GameEvent[];
  warnings: Said[];
  undone: boolean;
};
type Refusal = {
  code: string;
  detail: string;
  rules?: string[];
  instead?: string;
  suggestions?: string[];
  missing?: string[];
  card?: { id: string; title: string; owner: string | null };
  undo_to?: number;
  can_overrule?: boolean;
};
type Amendment = { seq: number; insert: Move[]; drop: boolean; answers: Move[] };
type ReplayedMove = { seq: number | null; label: string; events: GameEvent[] };
type Comparison = {
  verdict: string;
  legal: boolean | null;
  refusal: Refusal | null;
  question: { waiting: Waiting } | null;
  as_played: State | null;
  as_claimed: State | null;
  differences: { text: string }[];
  rules_changed: { text: string }[];
  fallen: { label: string; detail: string; rules: string[] }[];
  moves_played: ReplayedMove[];
  moves_claimed: ReplayedMove[];
};
type Dispute = Comparison &
  Amendment & {
    id: string;
    status: string;
    error: string | null;
    claim: string;
    as_of: number;
    accepted: number | null;
  };

type Card = Fields & { id: string; title: string; summary: string; status: string };
type Character = {
  id: string;
  name: string;
  short_name: string;
  box: string;
  whole_deck: boolean;
  max_fortitude: number;
};
type Rule = { id: string; title: string; text: string; standing: string; source: string; related: string[] };
type KnownGame = {
  id: string;
  token: string;
  role: string;
  player: string | null;
  names: string[];
  seen: number;
  turn: number;
  over: boolean;
};
type Write = { path: string; body: Fields; label: string; key: string; seq: number };
