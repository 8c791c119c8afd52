"""Messages are written in English. The gettext catalogues in locale/ hold each other language."""

from __future__ import annotations

import gettext
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).with_name("locale")
LANGUAGES = ("en", *sorted({catalogue.parent.name for catalogue in LOCALE.glob("*/*.mo")}))
_current = "en"
# On an HTML element, it keeps a notebook from reading a `$` in someone's name as mathematics.
AS_TEXT = 'class="tex2jax_ignore mathjax_ignore"'


def get_language() -> str:
    """The language of messages now, such as "en" or "pt"."""
    return _current


def set_language(language: str) -> None:
    """Choose the language of every message: "en" or "pt" ("pt-BR" will do too)."""
    global _current
    code = str(language).strip().lower().replace("_", "-").split("-")[0]
    if code not in LANGUAGES:
        raise ValueError(
            say(
                "There is no language {language!r}: choose one of {languages}.",
                language=language,
                languages=listed(f'"{code}"' for code in LANGUAGES),
            )
        )
    _current = code


def language_tag() -> str:
    """The current language as a web page or a PDF names it, such as "pt-BR"."""
    return _catalogues(_current).info().get("language", _current).replace("_", "-")


def read_catalogues() -> None:
    """Now, and not at each language's first message: a Python whose memory is kept then reads them once."""
    for language in LANGUAGES:
        _catalogues(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language for the length of a `with` block."""
    before = _current
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


class Text:
    """A message kept for later, when the language is known: read it with `str(text)` or `text(**values)`.

    A teacher's file has no catalogue, so it gives the Portuguese too: `Text("tile", "pedra")`.
    A `context` tells apart two meanings of the same English words.
    """

    def __init__(self, en: str, pt: str | None = None, *, context: str = "") -> None:
        self._en, self._pt, self._context = en, pt, context

    def into(self, language: str) -> str:
        """The message in one language, with its blanks unfilled."""
        if language == "pt" and self._pt is not None:
            return self._pt
        return _translated(language, self._context, self._en) if self._en else ""

    @property
    def en(self) -> str:
        return self.into("en")

    @property
    def pt(self) -> str:
        return self.into("pt")

    def __call__(self, /, **values: object) -> str:
        message = self.into(_current)
        return message.format(**values) if values else message

    def __str__(self) -> str:
        return self()

    def given(self, /, **values: object) -> Text:
        """The message with its blanks filled in, and its language still open."""
        return Written(lambda: self(**values))

    def __iter__(self) -> Iterator[str]:
        """The message in each language, for recognising it in a file."""
        return map(self.into, LANGUAGES)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.en)

    def __repr__(self) -> str:
        return f"Text({self.en!r})"


class Written(Text):
    """A message put together from others, by a function that runs once the language is known."""

    def __init__(self, write: Callable[[], str]) -> None:
        self._write = write

    def into(self, language: str) -> str:
        with speaking(language):
            return self._write()


def say(en: str, pt: str | None = None, /, **values: object) -> str:
    """The message in the current language, with its {blanks} filled in."""
    return Text(en, pt)(**values)


def listed(items: Iterable[object]) -> str:
    """Items as a sentence lists them: "1, 2 and 3"."""
    *first, last = [str(item) for item in items] or [""]
    return ", ".join(first) + say(" and ") + last if first else last


def _translated(language: str, context: str, message: str) -> str:
    catalogue = _catalogues(language)
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


@cache
def _catalogues(language: str) -> gettext.NullTranslations:
    """A language's catalogues, chained so that each falls back on the one before."""
    chain = gettext.NullTranslations()
    for path in sorted(LOCALE.glob(f"{language}/*.mo")):
        with path.open("rb") as stream:
            chain, earlier = gettext.GNUTranslations(stream), chain
            chain.add_fallback(earlier)
    return chain
