"""Refusals as RFC 9457 problem documents."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from typing import Any

import orjson
from flask import Response
from marshmallow import ValidationError

from phase10 import IllegalMoveError, RefusalError
from phase10_service import limits
from phase10_service.codes import STATUS_OF
from phase10_service.present.cards import reason_json

MEDIA_TYPE = "application/problem+json"
_HEADERS = {
    "busy": {"Retry-After": "1"},
    "guard_unavailable": {"Retry-After": "1"},
    "invalid_seat_key": {"WWW-Authenticate": "Bearer"},
    "invalid_api_key": {"WWW-Authenticate": 'ApiKey header="X-API-Key"'},
}
# Python 3.13 took up RFC 9110's names for these; answers are the same on every version.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
_LONGEST_NAME_ECHOED = 64


class ProblemError(RefusalError):
    """A refusal by the service itself. `members` are added to the document."""

    def __init__(self, code: str, detail: str, pointer: str | None = None, **members: Any) -> None:
        super().__init__(code, detail, pointer)
        self.members = members


def problem_json(error: RefusalError) -> dict[str, Any]:
    status, pointer = STATUS_OF[error.code], error.pointer
    problem: dict[str, Any] = {
        "type": "about:blank",
        "title": _TITLES.get(status, HTTPStatus(status).phrase),
        "status": status,
        "code": error.code,
        "detail": error.detail,
    }
    if isinstance(error, IllegalMoveError):
        if error.move_index is not None:
            problem["move_index"] = error.move_index
            pointer = f"/moves/{error.move_index}{pointer or ''}"
        if error.reasons:
            problem["reasons"] = list(map(reason_json, error.reasons))
    if pointer is not None:
        problem["errors"] = [{"pointer": pointer, "detail": error.detail}]
    return problem | error.members if isinstance(error, ProblemError) else problem


def problem_response(error: RefusalError) -> Response:
    body = orjson.dumps(problem_json(error))
    return Response(body, STATUS_OF[error.code], _HEADERS.get(error.code), content_type=MEDIA_TYPE)


def refusal_of(error: ValidationError) -> RefusalError:
    """One refusal for all that a schema found: a limit first, then bad shapes, then the rest."""
    faults = list(islice(_faults(error.messages, ""), limits.ERRORS_LISTED))
    refusals = [
        ProblemError(fault.code, fault.detail, pointer + (fault.pointer or ""))
        for pointer, fault in faults
        if isinstance(fault, RefusalError)
    ]
    shapes = [{"pointer": at, "detail": fault} for at, fault in faults if isinstance(fault, str)]
    for refusal in refusals:
        if refusal.code == "too_large":
            return refusal
    if not shapes:
        return refusals[0]
    detail = f"{shapes[0]['pointer'] or 'The body'}: {shapes[0]['detail']}"
    return ProblemError("invalid_request", detail, errors=shapes)


def _faults(messages: Any, pointer: str) -> Iterator[tuple[str, str | RefusalError]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = str(key)[:_LONGEST_NAME_ECHOED].replace("~", "~0").replace("/", "~1")
            yield from _faults(inner, f"{pointer}/{step}")
    else:
        yield from ((pointer, message) for message in messages)
