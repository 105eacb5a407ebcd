"""Parts that several requests share."""

from typing import Annotated

from msgspec import Meta

from referee.model.moves import Input

Seq = Annotated[int, Meta(ge=0, le=10**18)]
At = Annotated[int, Meta(ge=1)]


class Nothing(Input, frozen=True, kw_only=True):
    """An empty object, or no body at all."""
