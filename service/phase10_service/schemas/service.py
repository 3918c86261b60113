"""Problems, and the service's own health."""

from phase10_service.schemas.base import Answer, Many, Part
from phase10_service.schemas.fields import Text, Whole
from phase10_service.schemas.groups import ReasonSchema


class FieldErrorSchema(Answer):
    """A field at fault."""

    pointer = Text("A JSON Pointer into the request's body.", required=True)
    detail = Text("What is wrong with it.", required=True)


class ProblemSchema(Answer):
    """A refusal, as in RFC 9457. Nothing has changed."""

    type = Text("Always `about:blank`: go by `code`.", required=True)
    title = Text("The name of the status.", required=True)
    status = Whole("The HTTP status.", 400, 599, required=True)
    code = Text("A stable name for the cause. New ones may appear.", required=True)
    detail = Text("A sentence that a player could be shown.", required=True)
    errors = Many(Part(FieldErrorSchema), "The fields at fault, 20 at most.")
    move_index = Whole("The place in `moves` of the move that was refused.")
    reasons = Many(Part(ReasonSchema), "With `invalid_phase`: why the cards are not the phase.")
    token = Text("With `stale_token`, for a seated caller: the table's newest token.")


class HealthSchema(Answer):
    """The worker is answering."""

    status = Text("Always `ok`.", required=True)
    version = Text("The service's version.", required=True)
