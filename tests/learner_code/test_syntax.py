"""A syntax hint names the slip and shows the repaired line, or only points."""

import pytest

from compino.language import LANGUAGES, speaking
from compino.learner_code.error_hints import explain_error
from compino.learner_code.surroundings import surroundings

REPAIRS = [
    ("hand = [1, 2 e 6]", "`,` in place of `e`", "hand = [1, 2, 6]"),
    ("def f(x):\n        n = 0\n    for a in x:\n        n = a\n    return n", "do not fit", "    n = 0"),
    ("if a = 3:\n    pass", "use two: `==`", "if a == 3:"),
    ("def f(a):\n    return a = 3", "use two: `==`", "return a == 3"),
    ("a = 1 or a = 6", "use two: `==`", "a == 1 or a == 6"),
    ("fits = a = 1 or a == 6 or b = 2", "use two: `==`", "fits = a == 1 or a == 6 or b == 2"),
    ("if a = 3\n    pass", "must end with a colon", "if a == 3:"),
    ("a == 1 E a == 6", "`and` in place of `E`", "a == 1 and a == 6"),
    ("(a == 1) ou (a == 6)", "`or` in place of `ou`", "(a == 1) or (a == 6)"),
    ("x = (a == 1 OR a == 6)", "`or` in place of `OR`", "x = (a == 1 or a == 6)"),
    ("a==1&&a==6", "`and` in place of `&&`", "a==1 and a==6"),
    ("x = não a", "`not` in place of `não`", "x = not a"),
    ("a ! = 3", "`!=` in place of `! =`", "a != 3"),
    ("a => 3", "`>=` in place of `=>`", "a >= 3"),
    ("a = a x 2", "`*` in place of `x`", "a = a * 2"),
    ("se a == 3:\n    pass", "`if` in place of `se`", "if a == 3:"),
    ("def f():\n    retrun 3", "`return` in place of `retrun`", "return 3"),
    ("if a:\n    pass\nelse if a:\n    pass", "`elif` in place of `else if`", "elif a:"),
    ("if a:\n    pass\nelse a == 2:\n    pass", "takes no condition", "elif a == 2:"),
    ("if a:\n    pass\nelif:\n    pass", "needs a question", "else:"),
    ("a == 1 or == 6", "a name before the sign", "a == 1 or a == 6"),
    ("a == 1 or\na == 6", "same line", "a == 1 or a == 6"),
    ("a == 1\nor a == 6", "same line", "a == 1 or a == 6"),
    ("a == 6?", "has no `?`", "a == 6"),
    ("Tile(“6-2”)", "curly quotes", 'Tile("6-2")'),
    ("a\N{NO-BREAK SPACE}= 2", "invisible", "a = 2"),
    ('hand = ["6-2, "1-1"]', "no partner", 'hand = ["6-2", "1-1"]'),
    ('name = """Ana\nprint(name)', "Three quotes", 'name = """Ana"""'),
    ("len(hand == 0", "never closed", "len(hand) == 0"),
    ('Tile("6-2"]', "do not pair up", 'Tile("6-2")'),
    ('if a == "isto ou aquilo"  # sim\n    pass', "colon", 'if a == "isto ou aquilo":  # sim'),
    ("def f():\nreturn 1", "four spaces", "    return 1"),
    ("def f():\nn = 0\nreturn n\n\nf()", "four spaces", "    n = 0"),
    ("def f():\n     n = 0\n    return n", "spaces in front", "    n = 0"),
    ("a = 1\n  b = 2", "spaces in front", "b = 2"),
    ("def f(a):\n    a += 1\nreturn a", "inside a function", "    return a"),
    ("return a", "no `def` above", "a"),
    ("def f(a):\n    return ... a == 3", "Delete the `...`", "return a == 3"),
    ("my tile = 3", "no spaces", "my_tile = 3"),
    ("if a == 1:", "at least one line under it", "    ..."),
    ("def f():\n    # to do\n\nf()", "at least one line under it", "    ..."),
    ("for tile hand:\n    pass", "`in` is missing", "for tile in hand:"),
    ("def f(a b):\n    pass", "comma is missing after `a`", "def f(a, b):"),
    ("f(\n    a=1\n    b=2,\n)", "comma is missing after `1`", "a=1,"),
    ("print total", "`print` needs round brackets", "print(total)"),
    ("from compino import Tile,", "one comma too many", "from compino import Tile"),
    ("game.pass()", "`pass_turn` in place of `pass`", "game.pass_turn()"),
    ("for t in hand:\n    n = 1\nbreak", "only works inside a loop", "    break"),
    ("if a:\n    break", "this one is outside", "pass"),
    ("student_id = 00710", "goes in quotes", 'student_id = "00710"'),
    ("my_tiles(00710)", "goes in quotes", 'my_tiles("00710")'),
    ("start_lesson(3, student=00710)", "cannot start with 0", 'start_lesson(3, student="00710")'),
    ("chances = [50%, 0%, 90%]", "no `%`", "chances = [50, 0, 90]"),
    ("if a == 1 then:\n    pass", "`:` in place of `then`", "if a == 1:"),
    ("if a == 1 print(a)", "missing before `print`", "if a == 1: print(a)"),
    ("a not == 3", "`!=` in place of `not ==`", "a != 3"),
    ("a é maior que 3", "`>` in place of `é maior que`", "a > 3"),
    ("for cada pedra em mao:\n    pass", "`for` in place of `for cada`", "for pedra in mao:"),
    ("repita 3 vezes:\n    pass", "in place of `repita 3 vezes`", "for i in range(3):"),
    ("def is_six(6):\n    pass", "Only a name", "def is_six(value):"),
    ("var total = 0", "Take out `var`", "total = 0"),
    ("def f(a):\n    return a ==", "missing after `==`", "return a == ..."),
    ("Game(players 2)", "`=` is missing", "Game(players=2)"),
    ("while not game over:\n    pass", "`.` is missing", "while not game.over:"),
    ("Rules(hand size=7)", "no spaces", "Rules(hand_size=7)"),
    ("bots = {1 = f}", "`:` in place of `=`", "bots = {1: f}"),
    ("print(Good game)", "goes in quotes", 'print("Good game")'),
    ("print('it's')", "ends it too soon", 'print("it\'s")'),
    ("my bot won again", "a note for people", "# my bot won again"),
    ('[Tile("1-2", Tile("3-4")]', "never closed", '[Tile("1-2"), Tile("3-4")]'),
    ("if a: pass\nelse: pass\nelse: pass", "must be the last path", "elif ...: pass"),
    ("a = 1, b = 2", "a line of its own", "b = 2"),
    ("a == 2 or or a == 5", "typed twice", "a == 2 or a == 5"),
    ("a == 2 ora == 5", "space is missing after `or`", "a == 2 or a == 5"),
    ("total = 23 pontos", "with no `pontos`", "total = 23"),
    ("if a: pass\nse não:\n    pass", "`else` in place of `se não`", "else:"),
    ("while game not over:\n    pass", "`not game.over`", "while not game.over:"),
    ("6 if pedra tem 6 else 0", "`6 in pedra`", "6 if 6 in pedra else 0"),
    ("%time a = 1\nif a = 1:\n    b = = 2", "use two: `==`", "if a == 1:"),
    # The first repair that Python can read is nonsense here.
    ('f("a and (b or a"), a=1, b=2)', "inside the quotes", 'f("a and (b or a)", a=1, b=2)'),
    ("x = {a or b]", "do not pair up", "x = (a or b)"),
    ("minha peça = 1\nminha peça", "no spaces", "minha_peça = 1"),
    ("def f():\n    return 1\n  x = 2", "do not fit", "x = 2"),
    ("while a < 7: and b > 0\n    pass", "very end", "while a < 7 and b > 0:"),
    ('f("Rei "Dado"", a)', "ends it too soon", "f('Rei \"Dado\"', a)"),
    ("f(a, Dominó da Ana)", "goes in quotes", 'f(a, "Dominó da Ana")'),
    # One slip, all along the line.
    ('x = ["2-3"; "0-5"; "6-1"]', "`,` in place of `;`", 'x = ["2-3", "0-5", "6-1"]'),
    ("x = 08 + 05 + 03", "cannot start with 0", "x = 8 + 5 + 3"),
    ("a =/= 1 and b =/= 1", "`!=` in place of `=/=`", "a != 1 and b != 1"),
    ("1a, 1b = hand", "start with a digit", "a1, b1 = hand"),
    ("a == 3 end b == 4", "Did you mean `and`?", "a == 3 and b == 4"),
    ("a == end or b == and", "Did you mean `end`?", "a == end or b == end"),
    ("total = 2a", "needs the sign `*`", "total = 2 * a"),
    ("a está em hand", "`in` in place of `está em`", "a in hand"),
    ('Tile("3-"AND(2,6))', "one pair of quotes", 'Tile("3-AND(2,6)")'),
    ('f("3-1" e "3-6")', "`,` in place of `e`", 'f("3-1", "3-6")'),
    ("if a: ...\n    pass", "Delete the `...`", "if a:"),
    ("hand[]", "missing after `[`", "hand[...]"),
    ("f(bots=[1: f])", "curly brackets", "f(bots={1: f})"),
    ('f(student=""Ana)', "between the two quotes", 'f(student="Ana")'),
    (">>> a = 3", "Take out `>>>`", "a = 3"),
    ("total = |a - b|", "in place of `|a - b|`", "total = abs(a - b)"),
    ("if a not None: pass", "`is not None`", "if a is not None: pass"),
    ("x = a == b or == b", "a name before the sign", "x = a == b or ... == b"),
    ("def f(a):\n    while a > 0", "`return` in its place", "return a > 0"),
    ("def f(a):\n    return (a)f(1)", "a line of its own", "f(1)"),
    ("a + b > 5 and < 9", "a name before the sign", "a + b > 5 and a + b < 9"),
    ("Game(players=2. seed=1)", "`,` in place of `.`", "Game(players=2, seed=1)"),
    ("f([a, b, games=10])", "not an item of the list", "f([a, b], games=10)"),
    ("x = [5, 8, 11]]", "no `[`", "x = [5, 8, 11]"),
    ("def sum 8(a): pass", "no spaces", "def sum_8(a): pass"),
    ("def g(x): pass\nf(g[])", "comma is missing after `g`", "f(g, [])"),
    ("def f():\n    chosen []", "in place of `chosen []`", "chosen = []"),
    ("for 6 in hand: pass", "use `if`", "if 6 in hand: pass"),
    ("a-b = hand", "`a, b` in place of `a-b`", "a, b = hand"),
    ("total = a's points", "in place of `a's points`", "total = a.points"),
    ("def f(a):\n    return\n        a == 2", "same line as `return`", "return a == 2"),
    ("def f(a): a = 2\n    return a", "nothing comes after it", "    a = 2"),
    ("hand.append(hand[a]", "never closed", "hand.append(hand[a])"),
    ("f(bots={1: game.turn)", "never closed", "f(bots={1: game.turn})"),
    ("x = a : b", "`/` in place of `:`", "x = a / b"),
    ("print(Turns: 3)", "goes in quotes", 'print("Turns: 3")'),
    ("if a:\nor b:\n    pass", "same line", "if a or b:"),
    ("def f(a):\n    # return a\nf(1)", "makes this line a note", "return a"),
    ("while a > 0:\n#    a = a - 1\n#    b = b + 1\nb", "makes this line a note", "a = a - 1"),
    ('Tile("4-1") = tile', "The name goes on the left", 'tile = Tile("4-1")'),
    ("[1, 2] = ends", "The name goes on the left", "ends = [1, 2]"),
    ('f([Tile("1-1")] Tile("6-6"))', "inside the list", 'f([Tile("1-1"), Tile("6-6")])'),
    ('Tile(0, Condition("x", f)]', "do not pair up", 'Tile(0, Condition("x", f))'),
    ("if f(a) not em [1, 2]: pass", "`in` in place of `em`", "if f(a) not in [1, 2]: pass"),
    ("a = 3  this is my number", "a note for people", "a = 3  # this is my number"),
    ("game.draw()game.draw()", "a line of its own", "game.draw()"),
    ("if a:\n    pass\nelse: a != b\n    pass", "takes no condition", "else:"),
]
# The fault is sure, and what belongs there is not.
NO_REPAIR_SHOWN = [
    ("matricula = 07", 'goes in quotes: `"07"`'),
    ("a == 2 5", "Nothing joins `2` and `5`"),
    ("a == 1 but not b == 2", "no word `but`"),
    ("for t in the hand:\n    pass", "no word `the`"),
    ("hand{0}", "straight after a name"),
    ("a NOT end", "not between two values"),
    ("a's leg == b", "no partner"),
    ("def f(6, 6): pass", "Only a name"),
    ("f(seed=1, seed=2)", "in these brackets twice"),
    ("f(seed=1, 2, 3)", "After `seed=1`"),
    ("for i = 0 to 6:\n    pass", "A `for` line has this form"),
    ("def f(a and b):\n    pass", "A `def` line has this form"),
    ("for t in hand if t:\n    pass", "`if` cannot stand here"),
    ("def f():\ndef f():\n    pass", "here twice"),
    ("Tile 6-2", "needs round brackets"),
    ("a == 1 and/or b == 1", "Choose `and` or `or`"),
    ("is b equal to 2?", "has no `?`"),
    ("x = a or b but not both", "no word `but`"),
    ("if I have a move:\n    pass", "does not understand sentences"),
    ("def f():\n    return the bigger one", "does not understand sentences"),
    ("def f():\n    if a:\n        return 1\n    f()\n    else: pass", "straight after that block"),
    ("tile = 4 e 1", "make a tile"),
    ("if a:\n    pass\nor b:\n    pass", "cannot start with `or`"),
    # Two repairs make as much sense, and mean different things.
    ("def f(low, high):\n    return low > 50 or < 50", "a name before the sign"),
    ("x = (a == 1 b == 1) != (a or b)", "side by side"),
    ("x = a + 1 == b b + 1 == a", "side by side"),
    ("if a.is_double a.points > 3: pass", "side by side"),
    ("a == 1 a == 6", "Join them"),
    ("if a == 1, b == 2:\n    pass", "comma does not join"),
    ("total + 1 = total", "the name on its left"),
    ("a == 3:\n    pass", "must start with `if`"),
    ("def f(has_move, can_draw):\n    return has_move can_draw", "side by side"),
    ('f(b == 2")', "no partner"),
    ('f("a == 4" or b == 4", end=4)', "no partner"),
    ('f("a" ", b)', "no partner"),
    ("f(a, b], seed=1)", "no `[`"),
    ("if a or b) and (a or end): pass", "no `(`"),
    ("x = (a or b and (a or end)", "never closed"),
    ("f([a, b, games=10)", "never closed"),
]


@pytest.fixture(autouse=True)
def cell_above(monkeypatch):
    monkeypatch.setattr(surroundings, "earlier_cells", lambda: ["a = b = f = end = game = hand = total = 0"])


def hint_for(code, given=True):
    with pytest.raises(SyntaxError) as caught:
        compile(code, "<no such file>", "exec")
    return explain_error(caught.value, code if given else None)


@pytest.mark.parametrize(("code", "words", "repaired"), REPAIRS)
def test_the_slip_is_named_and_the_line_repaired_in_each_language(code, words, repaired):
    assert words in hint_for(code)
    hints = set()
    for language in LANGUAGES:
        with speaking(language):
            hints.add(hint_for(code).partition("\n")[0])
            assert hint_for(code).endswith(f"\n`{repaired}`")
    assert len(hints) == len(LANGUAGES)


@pytest.mark.parametrize(("code", "words"), NO_REPAIR_SHOWN)
def test_a_repair_that_would_be_a_guess_is_not_shown(code, words):
    assert words in hint_for(code) and "can read" not in hint_for(code)
    with speaking("pt"):
        assert words not in hint_for(code)


@pytest.mark.parametrize(
    "code",
    [
        "a $ b",
        "lambda (a, b): 1",
        "finally:\n    pass",
        "if a: return b",
        "a = " + "( " * 300,
        "x = {" + "-" * 390 + "1",
    ],
)
def test_with_no_repair_that_works_the_hint_only_points(code):
    assert hint_for(code).startswith("Python could not read line 1.\n`")


def test_without_the_source_only_a_line_that_fails_by_itself_is_repaired():
    assert hint_for("b = 1\nb = b ou 2", given=False).endswith("line 2 like this:\n`b = b or 2`")
    assert "could not read line 2" in hint_for("def f():\nreturn 1", given=False)
