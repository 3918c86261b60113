from importlib.metadata import version

from phase10_service.operations import Call, Json, Routes
from phase10_service.schemas.service import HealthSchema

routes = Routes("service", "The service itself. See also `/metrics`, `/openapi.yaml` and `/docs`.")

VERSION = version("phase10-referee")


@routes.add("/healthz", "Check that the service answers", None, HealthSchema)
def get_health(_: Call) -> Json:
    """It does not ask the guard: a replica without Redis still serves all but guarded tables."""
    return {"status": "ok", "version": VERSION}
