"""Starts the server on this machine, and opens the browser at it."""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from barnyard.core.errors import BarnyardError
from barnyard.server.app import create_app
from barnyard.server.database import Database
from barnyard.server.hall import Hall
from barnyard.server.sockets import LARGEST_MESSAGE
from barnyard.text import say

LOOPBACK = "127.0.0.1"
# What the browser remembers belongs to an address, so the port should stay the same from day to day.
USUAL_PORTS = range(8642, 8652)


def serve(folder: Path, port: int | None, open_browser: bool) -> None:
    with closing(Database(folder)) as database, _listen(port) as listener:
        hall = Hall(database)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/#host={hall.devices.host_key}"
        config = uvicorn.Config(
            create_app(hall),
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=2,
        )
        print(say("server.ready", address=address, path=folder), flush=True)
        if open_browser:
            # The socket is listening already, so the browser simply waits. Some browsers don't return until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    print(say("server.stopped"))


def _listen(port: int | None) -> socket.socket:
    ports = USUAL_PORTS if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BarnyardError("server.bad_port", port=candidate, cause=os.strerror(error.errno or 0)) from None
        else:
            if candidate != ports[0]:
                print(say("server.other_port", usual=ports[0], port=candidate))
            # Connections inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BarnyardError("server.busy_port", port=ports[0])
