"""Every refusal has a stable code, a sentence for a player and, where it can, a field to blame."""

from typing import NamedTuple


class Reason(NamedTuple):
    """Why some cards are no phase, or why a card does not fit a meld."""

    code: str
    detail: str
    group: int | None = None


class RefusalError(Exception):
    """The base of all refusals. `pointer` is a JSON Pointer to the argument at fault."""

    def __init__(self, code: str, detail: str, pointer: str | None = None) -> None:
        super().__init__(code, detail, pointer)
        self.code = code
        self.detail = detail
        self.pointer = pointer

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class InvalidInputError(RefusalError):
    """Malformed or impossible input: no game could hold it."""


class IllegalMoveError(RefusalError):
    """A move that the rules forbid now. `pointer` starts at the move."""

    move_index: int | None = None
    reasons: tuple[Reason, ...] = ()


class TooLargeError(RefusalError):
    """More work than one call may ask for."""

    def __init__(self, detail: str, pointer: str | None = None) -> None:
        super().__init__("too_large", detail, pointer)
        self.args = (detail, pointer)
