"""Puts the routes, the page and the refusals together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

import barnyard
from barnyard.core.errors import BarnyardError
from barnyard.server.context import Services
from barnyard.server.database import StorageError
from barnyard.server.devices import UnknownDevice
from barnyard.server.durability import Durability
from barnyard.server.guard import Guard
from barnyard.server.limits import LARGEST_BODY, TooMany
from barnyard.server.routes import coach, devices, games, invitations, play, seats, socket, tables
from barnyard.server.store import NoSuchTable
from barnyard.tables.errors import Conflict, Forbidden

WEB = Path(__file__).parent.parent / "web"

_STATUS = {UnknownDevice: 401, Forbidden: 403, NoSuchTable: 404, Conflict: 409, TooMany: 429, StorageError: 503}


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Barnyard",
        version=barnyard.__version__,
        max_body_size=LARGEST_BODY,
        # The documentation pages would load scripts from another host. /openapi.json stays.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={BarnyardError: _refuse, RequestValidationError: _refuse_request},
    )
    app.state.services = services
    # Routes are tried in order, so the busiest come first.
    for routes in (play, socket, tables, coach, seats, invitations, devices, games):
        app.include_router(routes.router)
    app.get("/healthz")(_ready)
    for path in ("/", "/join", "/new/{game}", "/table/{table_id}"):
        app.get(path, include_in_schema=False)(_page)
    # Windows takes these from its registry, where they are often wrong.
    for ending, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, ending)
    app.mount("/web", GZipMiddleware(StaticFiles(directory=WEB), compresslevel=5))
    app.add_middleware(Durability, sync=services.tables.database.sync)
    app.add_middleware(Guard, reach=services.reach, rates=services.rates)
    return app


async def _ready() -> dict[str, str]:
    """Answers once the server is ready."""
    return {"status": "ok"}


async def _page() -> FileResponse:
    return FileResponse(WEB / "index.html", media_type="text/html")


async def _refuse(_request: Request, error: BarnyardError) -> JSONResponse:
    status = _STATUS.get(type(error), 422)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": error.message.key, "detail": str(error)}, status, headers)


async def _refuse_request(request: Request, error: RequestValidationError) -> JSONResponse:
    fault = error.errors()[0]
    place = ".".join(str(part)[:40] for part in fault["loc"])
    return await _refuse(request, BarnyardError("input.within", place=place, reason=fault["msg"]))
