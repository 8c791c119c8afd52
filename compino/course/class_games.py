"""A pupil's game on its way to the class. Her Python works out every answer; the server looks them up."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from io import StringIO
from itertools import product
from typing import Any, NamedTuple

from compino.engine.conditions import Condition
from compino.engine.deck import Deck
from compino.engine.game import Game
from compino.engine.rules import Rules
from compino.engine.tiles import Tile, as_tiles, conditions_in
from compino.errors import CompinoError, quoted
from compino.files.versioned import as_token, from_token
from compino.language import say
from compino.learner_code.answer_table import Answer, AnswerTable, row_of
from compino.learner_code.guard import guard
from compino.learner_code.own_lines import call_of, traced
from compino.learner_code.rule_calls import ask, makes_sense
from compino.learner_code.standalone import Standalone

VERSION = 1
MOST_TILES, MOST_FACES, LARGEST_HAND = 120, 12, 20
LONGEST_TITLE, LONGEST_SOURCE, LONGEST_LINE = 40, 20_000, 200
LARGEST = 1_000_000  # bytes, unpacked
MOST_ROWS = 50_000  # the moves on a repeat end, which a server must list while other tables wait
TIMES_ASKED = 6
_PLAIN_RULES = ("hand_size", "draw", "repeat", "special_first", "opener", "teams")

Question = tuple[Any, ...]


class ClassGame(NamedTuple):
    title: str
    source: str
    rules: Rules


def packed(make_rules: Callable[[], Rules], title: str) -> str:
    """Her game as one word of text."""
    with redirect_stdout(StringIO()):
        rules = make_rules()
        _check_size(rules.deck, rules.hand_size)
        functions = {
            name: _table(name, function, _questions(name, rules.deck))
            for name, function in rules.functions.items()
        }
        faces = {
            face.name: [
                face.points,
                face.needs_both,
                _table(face, face.test, _face_questions(face, rules.deck)),
            ]
            for face in conditions_in(rules.deck)
        }
    fields = {
        "title": title,
        "source": "\n\n".join(Standalone([make_rules]).parts)[:LONGEST_SOURCE],
        "deck": [tile.text for tile in rules.deck],
        "rules": {name: getattr(rules, name) for name in _PLAIN_RULES},
        "functions": functions,
        "faces": faces,
    }
    token = as_token(fields, VERSION)
    unpacked(token)  # so that she hears now whatever the server would say
    return token


def unpacked(token: str) -> ClassGame:
    """The token comes from a pupil's browser, so every answer that a game could need is checked here."""
    try:
        data = from_token(token, LARGEST)
        if data["version"] != VERSION:
            raise ValueError("another version")
        rules = _rules_in(data)
        title = " ".join(data["title"].split())[:LONGEST_TITLE]
        game = ClassGame(title or say("My game"), str(data["source"])[:LONGEST_SOURCE], rules)
    except CompinoError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise CompinoError(say("This game is damaged or too large. Run its cell again.")) from None
    Game(fewest_players(rules), 0, rules)
    return game


def fewest_players(rules: Rules) -> int:
    for_the_opener = 0 if rules.opener == "highest_double" else rules.opener + 1
    return (6 if for_the_opener > 4 else 4) if rules.teams else max(2, for_the_opener)


def _table(
    rule: str | Condition, function: Callable[..., object], questions: Sequence[Question]
) -> dict[str, Any]:
    """Each question is asked several times, in both orders, so that dice and counters show."""
    answers: dict[str, object] = {}
    for turn in range(TIMES_ASKED):
        for question in questions[:: -1 if turn % 2 else 1]:
            answer = _answer(rule, function, question)
            if (first := answers.setdefault(row_of(question), answer)) != answer:
                raise CompinoError(
                    say(
                        "`{call}` answered {one}, and then {other}. A rule for the class must always give "
                        "the same answer to the same question: no `random`, and no counting.",
                        call=call_of(str(rule), function, question),
                        one=quoted(first),
                        other=quoted(answer),
                    )
                )
    return {row_of(each): [answers[row_of(each)], traced(str(rule), function, *each)] for each in questions}


def _answer(rule: str | Condition, function: Callable[..., object], question: Question) -> object:
    """The engine has already run each face's test on the whole deck."""
    if isinstance(rule, Condition):
        with guard():
            return bool(function(*question))
    answer = ask(rule, function, Tile(*question), *question)
    if rule != "after":
        return answer
    return [f"draw {effect.tiles}" if effect.tiles else effect.kind for effect in answer] or None


def _questions(rule: str, deck: Sequence[Tile]) -> list[Question]:
    return list(product(_numbers(deck), repeat=2)) if rule == "fits" else [(way,) for way in _ways(deck)]


def _face_questions(face: Condition, deck: Sequence[Tile]) -> list[Question]:
    if face.needs_both:
        return [tuple(way) for way in _ways(deck) if way.is_plain]
    return [(number,) for number in _numbers(deck)]


def _numbers(deck: Sequence[Tile]) -> list[int]:
    return sorted({face for tile in deck for face in tile if isinstance(face, int)})


def _ways(deck: Sequence[Tile]) -> list[Tile]:
    return list({way.text: way for tile in deck for way in (tile, tile.turned)}.values())


def _rules_in(data: Any) -> Rules:
    _check_size(data["deck"], data["rules"]["hand_size"], len(data["faces"]))
    faces = [
        Condition(name, _read_table(1 + bool(both), rows), points)
        for name, (points, both, rows) in data["faces"].items()
    ]
    deck = Deck(as_tiles("deck", data["deck"], faces))
    for face in faces:
        _check_answers("fits", face.test, _face_questions(face, deck))
    functions: dict[str, Any] = {
        name: _read_table(1 + (name == "fits"), rows) for name, rows in data["functions"].items()
    }
    for name, function in functions.items():
        _check_answers(name, function, _questions(name, deck))
    rules = Rules(deck=deck, **{name: data["rules"][name] for name in _PLAIN_RULES}, **functions)
    _check_rows(rules)
    return rules


def _read_table(inputs: int, rows: Any) -> AnswerTable:
    def shortened(lines: Any) -> Iterator[str]:
        return (str(line)[:LONGEST_LINE] for line in lines[:20])

    return AnswerTable(
        inputs, {row: Answer(value, [*shortened(lines)]) for row, (value, lines) in rows.items()}
    )


def _check_answers(rule: str, table: Callable[..., object], questions: Sequence[Question]) -> None:
    if not all(makes_sense(rule, table(*question)) for question in questions):
        raise ValueError("an answer makes no sense")


def _check_size(deck: Sequence[object], hand_size: int, faces: int = 0) -> None:
    if len(deck) > MOST_TILES or hand_size > LARGEST_HAND or faces > MOST_FACES:
        raise CompinoError(
            say(
                "A game for the class may have up to {tiles} tiles, {hand} in a hand, "
                "and {faces} faces of your own.",
                tiles=MOST_TILES,
                hand=LARGEST_HAND,
                faces=MOST_FACES,
            )
        )


def _check_rows(rules: Rules) -> None:
    """A rough count, for a hand that has grown to half the deck."""
    ways = [way for tile in rules.deck for way in (tile, tile.turned)]
    ends = [way.b for way in ways if not way.is_repeat]
    if not 0 < len(ends) < len(ways):  # a row needs a repeat end, and other tiles to lay on it
        return
    counts = {end: sum(rules.accepts(end, way) for way in ways) for end in set(ends)}
    fitting = sum(map(counts.__getitem__, ends)) / len(ends)
    if len(rules.deck) * (fitting / 2) ** (rules.repeat - 1) > MOST_ROWS:
        raise CompinoError(
            say("So many tiles fit each other that a repeat end has too many moves: make `repeat` smaller.")
        )
