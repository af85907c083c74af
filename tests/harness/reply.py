"""An HTTP reply, read whole."""

import json
from dataclasses import dataclass
from email.message import Message
from functools import cached_property
from typing import Any


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    assert len(members) == len(pairs), f"a key is repeated among {[key for key, _ in pairs]}"
    return members


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message  # looks names up in any case, and gives None for a missing one
    body: bytes

    @property
    def media_type(self) -> str:
        return self.headers.get("Content-Type", "").partition(";")[0]

    @property
    def text(self) -> str:
        return self.body.decode("utf-8")

    @cached_property
    def json(self) -> Any:
        return json.loads(self.text, object_pairs_hook=_without_repeats)

    def __repr__(self) -> str:
        return f"<{self.status} {self.media_type} {self.body[:400]!r}>"
