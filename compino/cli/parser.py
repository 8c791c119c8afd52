"""argparse, with its help and its complaints in the user's language."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from compino.errors import CompinoError
from compino.files.paths import typed_path
from compino.language import Text, say

# argparse asks gettext for each of its words. These are our answers, with its own % blanks.
_WORDS: dict[str, Callable[[], str]] = {
    "usage: ": Text("usage: "),
    "the following arguments are required: %s": lambda: say("{name} must be given", name="%s"),
    "unrecognized arguments: %s": lambda: say("This command does not take {value}", value="%s"),
    "expected one argument": Text("needs a value"),
    "expected at least one argument": Text("needs a value"),
    "ignored explicit argument %r": lambda: say("takes no value") + "%.0s",
    "not allowed with argument %s": lambda: say("cannot go with {other}", other="%s"),
    "invalid %(type)s value: %(value)r": lambda: say("needs a number, not {value}", value="%(value)r"),
}
SEVERAL: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}


class Parser(argparse.ArgumentParser):
    """Raises one sentence for a wrong call. `commands` gives the sub-commands that the help lists."""

    def __init__(
        self,
        prog: str,
        description: str | None = None,
        *,
        with_help: bool = True,
        commands: Callable[[], dict[str, str]] | None = None,
    ) -> None:
        super().__init__(
            prog, description=description, add_help=False, allow_abbrev=False, exit_on_error=False
        )
        self._commands = commands
        self._positionals.title = say("arguments")
        self._optionals.title = say("options")
        if with_help:
            self.add_argument("-h", "--help", action="help", help=say("show this help"))

    def add_path(self, name: str, metavar: str, help: str, **options: Any) -> None:
        self.add_argument(name, type=typed_path, metavar=metavar, help=help, **options)

    def add_out(self, metavar: str, help: str) -> None:
        self.add_path("--out", metavar, help, required=True)

    def add_list(self, name: str, metavar: str, help: str) -> None:
        self.add_argument(name, metavar=metavar, help=help, **SEVERAL)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        with self._in_our_words():
            return self.parse_args(words)

    def read_known(self, words: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
        with self._in_our_words():
            return self.parse_known_args(words)

    @contextmanager
    def _in_our_words(self) -> Iterator[None]:
        """gettext's own switch is the process's environment, so argparse is lent our lookup for a moment."""
        module = vars(argparse)
        theirs, module["_"] = module["_"], lambda message: _WORDS[message]() if message in _WORDS else message
        try:
            yield
        except argparse.ArgumentError as error:
            self.error(" ".join(filter(None, [error.argument_name, error.message.rstrip(".")])))
        finally:
            module["_"] = theirs

    def format_help(self) -> str:
        text = super().format_help()
        if self._commands is None:
            return text
        formatter = self.formatter_class(prog=self.prog)
        formatter.start_section(say("other commands (each has its --help)"))
        formatter.add_arguments(
            argparse.Action([], f"{self.prog} {name}", help=summary)
            for name, summary in self._commands().items()
        )
        formatter.end_section()
        return f"{text}\n{formatter.format_help()}"

    def error(self, message: str) -> NoReturn:
        raise CompinoError(say("{problem} (see {prog} --help).", problem=message, prog=self.prog))


def _port_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(say("needs a number from 1 to 65535, not {text!r}", text=text))
    return int(text)


def add_class_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--class",
        dest="class_name",
        default="",
        metavar=say("NAME"),
        help=say("which class, if the list has several"),
    )


def add_server_options(parser: argparse.ArgumentParser, host: str | None = None) -> None:
    """The options of every command that starts a server. With a default `host`, it can be changed."""
    if host:
        parser.add_argument(
            "--host",
            default=host,
            metavar="IP",
            help=say(
                "127.0.0.1 for this computer only, 0.0.0.0 for the whole network (default: %(default)s)"
            ),
        )
    parser.add_argument(
        "--port", type=_port_number, metavar="N", help=say("the port to listen on (default: a free one)")
    )
    parser.add_argument(
        "--no-browser",
        dest="browser",
        action="store_false",
        help=say("only show the address; do not open a browser"),
    )
