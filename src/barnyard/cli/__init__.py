"""The `barnyard` command. Each subcommand has a module."""

from barnyard.cli.app import main

__all__ = ["main"]
