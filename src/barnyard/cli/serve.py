"""`barnyard serve`, which is also what a bare `barnyard` does."""

from pathlib import Path
from typing import Annotated

import typer

from barnyard.data_folder import data_folder
from barnyard.text import say


def serve(
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help=say("cli.help.port"))] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=say("cli.help.data"))] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say("cli.help.no_browser"))] = False,
) -> None:
    # The web libraries take half a second to load, and no other command needs them.
    from barnyard.server import launch  # noqa: PLC0415

    launch.serve(data or data_folder(), port, open_browser=not no_browser)
