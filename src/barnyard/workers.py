"""Processes for long sums. Compiled code holds the interpreter's lock, so threads would not do."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def new_pool(workers: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Its workers start the same way on every system, leave Ctrl-C to this process, and end when it does."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _settle_in, (niceness,))


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
