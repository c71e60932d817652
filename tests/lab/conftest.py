import sys

import pytest

from barnyard.cli.app import app
from barnyard.core.errors import BarnyardError


@pytest.fixture
def lab(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, which saves a second each time. Gives what it printed, or its refusal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(command, *more):
        arguments = [*command.split(), *map(str, more)]
        try:
            app(
                arguments + ([] if {"--jobs", "--scheduler"} & set(arguments) else ["--jobs", "1"]),
                standalone_mode=False,
            )
        except BarnyardError as error:
            return f"Refused: {error}"
        return capsys.readouterr().out

    return run
