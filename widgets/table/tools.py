"""The buttons around the table."""

from __future__ import annotations

from compino.files.saves import MOST_MEGABYTES
from compino.language import Text, say

from ..base import State
from .controls import control
from .scene import Scene


def tools(scene: Scene, opened: str | None) -> list[State]:
    """`opened` names the sheet that is open below them. A puzzle has no buttons."""
    sitting, aside = scene.sitting, scene.keeper.aside
    if sitting.goal:
        return []
    unplayed = not sitting.game.history

    def sheet(name: str, label: str) -> State:
        return control("open", label, key=name, values={"sheet": name}, icon=name, pressed=opened == name)

    new_round = [] if sitting.match else [control("deal", say("New round"), icon="again")]
    return [
        control("undo", say("Undo"), icon="undo", disabled=not (sitting.steps_to_undo or aside)),
        control("replay", say("Replay"), icon="play", disabled=unplayed, pressed=bool(scene.replay)),
        *new_round,
        sheet("scores", say("Scores")),
        sheet("rules", say("Rules")),
        control("save", say("Save"), icon="save"),
        continue_button(),
    ]


def continue_button() -> State:
    label = Text("Continue", context="a saved game")()
    name = say("Continue a saved game")
    return control("load", label, values={"most": MOST_MEGABYTES * 2**20}, icon="load", name=name)


def way_back() -> State:
    return {
        "text": say("The last game is kept until you play."),
        "back": control("back", say("Go back to it")),
    }
