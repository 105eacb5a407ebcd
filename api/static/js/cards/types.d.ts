// Short names for the shapes of reading cards.

type Use = Api["Mode"];
type Question = Required<Api["CardQuestion"]>;
type Reading = With<Required<Api["Reading"]>, { description: Description; questions: Question[] }>;
type PhotoReport = Required<Api["PhotoReport"]>;

/** A card found in a photo, with the address of its own picture. */
type Photographed = Omit<Required<PhotoReport["cards"][number]>, keyof Reading> &
  Reading & { picture: string };

/** Where scanned cards go. `taught` lists those that it holds and the server does not know of. */
type Destination = {
  game?: Game;
  taught?: () => Description[];
  accept: (cards: Description[]) => Promise<boolean>;
};

/** A whole card that is kept between games, with the referee's words for it. */
type Kept = { id: string; title: string; card: Description; summary: string };
type CardList = { kept: Kept[]; broken: { card: Description; field: string; detail: string }[] };
type CardPreview = Pick<Api["CardChanges"], "added" | "replaced" | "unchanged">;
type CardStore = {
  list: () => Promise<CardList>;
  preview: (cards: Description[]) => Promise<CardPreview>;
  change: (cards: Description[], remove?: string[]) => Promise<unknown>;
};
