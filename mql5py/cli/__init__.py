"""The `mql5py` command. Each subcommand's module has `add_arguments` and `run`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from mql5py.files import BadInput

COMMANDS = {
    "check": "run the conformance suite on mql5py, another port or a terminal's recording",
    "export": "write the cases as JSON, for a port in another language",
    "probe": "write an MQL5 script that records a real terminal's answers",
    "doc": "look up a function, method or constant",
    "loss": "compute losses from two columns of a file",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 for success, 1 for a failed check or look-up, and 2 for bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot encode every character
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(prog="mql5py", description="MQL5's loss API in Python.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if words[:1] == [name]:  # the other commands' imports would only slow this one down
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(words)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BadInput as error:
        print(f"mql5py: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader has left, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"mql5py {version('mql5py')}")
        parser.exit()
