"""What to say about the mistakes that can be made in any exercise."""

from compino.language import Text
from compino.learner_code.vocabulary import KEPT_APPEND, ONE_EQUALS

# Seen in the answer's text. `code` is the part that shows it.
IN_THE_TEXT = {
    "one-equals": ONE_EQUALS,
    "class-for-one": Text(
        "`{code}` starts with a capital, so it is about no tile or game of yours. Use the name in lower case."
    ),
    "equals-plus": Text("`=+` throws away what `{code}` held. To add to it, write `{code} = {code} + …`."),
    "no-call": Text("`{code}` does nothing until it is called, with round brackets after it."),
    "comma-for-word": Text("A comma does not join questions. Use `or` or `and`."),
    "print-for-return": Text(
        "`print` only shows a value, and gives back `None`. Put the value straight after `return`."
    ),
    "quoted-code": Text("In quotes, `{code}` is only a piece of text, and Python does not work it out."),
    "with-itself": Text("`{code}` has the same thing on both sides."),
    "list-for-number": Text(
        "`{code}` is a list, and a list is never equal to a number. Its size is `len({code})`, and `in` "
        "looks inside it."
    ),
    "tile-for-number": Text(
        "`{code}` is never equal to a number. For what it is worth, use its points: `{code}.points`."
    ),
    "quoted": Text(
        "In quotes, `{code}` is only a piece of text, never equal to the value that it spells. Take the "
        "quotes off."
    ),
    "quoted-tile": Text(
        "`{code}` is only a piece of text, and is never equal to a tile. The tile is `Tile({code})`."
    ),
    "sign-for-word": Text(
        "`|` and `&` do arithmetic, and before `==` gets its turn. Use the words `or` and `and`."
    ),
    "or-inside": Text(
        "Python works out `({code})` first, and keeps just one of its values. Make separate comparisons, "
        "and join those."
    ),
    "bare-value": Text(
        "`{code}` stands alone beside `or` or `and`, and any number but 0 counts as true. Each side needs a "
        "whole comparison."
    ),
    "always-true": Text(
        "`{code}` is always true: every number is different from one of the two. `!=` asks “is it "
        "different?”, and `==` asks “is it equal?”."
    ),
    "kept-append": KEPT_APPEND,
    "never-stored": Text(
        "The line `{code}` works something out, and it is forgotten at once. One `=` keeps a value, and "
        "`return` hands it back."
    ),
    "return-in-loop": Text(
        "Your loop never gets to a second lap: `{code}` is inside it, and ends the whole function."
    ),
    "reset-in-loop": Text(
        "`{code}` is inside the loop, so it starts again on every lap. Put it once, before the loop."
    ),
    "two-ifs": Text(
        "The second `if` has its own `else`, which wipes out what the first `if` found. Make them one "
        "decision, with `elif` or with `or`."
    ),
}
NEVER_CRASH = ("return-in-loop", "two-ifs")

# Seen in what the answer did.
SLIPS = {
    "print-for-return": Text(
        "`print` only shows a value on the screen. To hand it back to the game, use `return`."
    ),
    "no-return": Text(
        "The function has no `return` with a value, so it gives back `None`, which means “nothing”."
    ),
    "missing-return": Text(
        "In this case the function reaches its end with no `return`, so `None` comes back. "
        "Give every path a `return`."
    ),
    "still-none": Text(
        "In this case `{name}` is still `None` when `return {name}` is reached. Look at the line that should "
        "give it a value, and at when that line runs."
    ),
    "same-answer": Text(
        "The function gives the same answer whatever it is asked. Work it out from the parameters."
    ),
    "text-for-truth": Text(
        "In quotes, `{got}` is only a piece of text. Write `True` and `False` with no quotes."
    ),
    "text-for-value": Text("`{got}` is a piece of text, and the value itself is wanted, with no quotes."),
    "text-for-number": Text("`{got}` is a piece of text, and a number is wanted. Write just `{number}`."),
    "capitals": Text(
        "To Python, `{got}` and `{wanted}` are different words: capital letters and spaces count."
    ),
    "trailing-comma": Text(
        "A comma at the end of a line wraps the value up, as `{got}`. Take the comma off."
    ),
    "number-for-truth": Text(
        "The number `{got}` came out, not `True` or `False`. A yes or a no comes from a comparison."
    ),
    "not-called": Text(
        "That is the function itself, not its result. Call it, with round brackets after its name."
    ),
    "changed-hand": Text(
        "Your function changes the list that it was given. The player loses tiles, and a loop over that list "
        "skips some. Only look at the list: add and remove nothing."
    ),
    "reads-global": Text(
        "Your function uses `{name}`, a variable from outside it. Each call brings new values: "
        "use the parameters in the `def` line, and variables made inside the function."
    ),
}
