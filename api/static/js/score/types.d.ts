type MainValue = "fortitude" | "alcohol" | "gold";
type TokenKind = "debuffs" | "runes" | "totems" | "in_play";
type Tokens = Partial<Record<TokenKind, (string | null)[]>>;
type Amounts = Partial<Record<MainValue | "maledictions" | "hand" | "drink_me", number>>;

/** What one player gains and loses. */
type Shift = { by?: Amounts; gains?: Tokens; loses?: Tokens };
type PlayerShift = Shift & { player: string };

/** The players and the pot, with this phone's unanswered taps counted in. */
type Scores = { players: Player[]; pot: number };

/** A button of the tray that has been tapped, and waits for a player. */
type Aim = {
  question: string;
  /** What a tap on that player's row does, if anything. */
  on: (player: Player) => Deed | undefined;
  /** The opposite, offered on the rows that it fits. */
  off?: (player: Player) => Deed | undefined;
  /** Answers that are no player. */
  others?: Deed[];
};
type Deed = { label: string; run: () => unknown };
