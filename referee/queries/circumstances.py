"""What an asker may say about the table. Whatever is left out is tried in each ordinary way."""

from typing import Annotated, Literal

from msgspec import Meta

from referee import limits
from referee.cards.effects import Token, Word
from referee.model.moves import Input

Role = Literal["target", "bystander", "owner"]
Debuffs = Annotated[tuple[Token, ...], Meta(max_length=6)]
Numbers = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=limits.POWER_UPS)], ...], Meta(max_length=limits.POWER_UPS)
]


class Circumstances(Input, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=limits.PLAYERS)] | None = None
    """How many are still in the game."""
    role: Role | None = None
    """Who you are to `against`. `target`: it is aimed at you, or is your Drink. `bystander`: it is aimed at
    somebody else, or is their Drink. `owner`: you played it yourself."""
    debuffs: Debuffs = ()
    """The tokens on you."""
    power_ups: Numbers = ()
    """Those that you buy for your card, counted from 1."""
    against_debuffs: Debuffs = ()
    """The tokens on whoever plays `against`."""
    against_power_ups: Numbers | None = None
    against_mode: Word | None = None
    """Which use of `against`, where it has several."""
