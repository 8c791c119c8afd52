import re
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter

import compino
import compino_widgets
from compino.errors import CompinoError
from compino.language import say, speaking
from compino_widgets import base


class Counter(base.Widget):
    files = ()
    count = 0

    def describe(self):
        return {"count": self.count, "word": say("count", "contagem")}

    def still(self):
        return f"<b>{self.state['word']} {self.count}</b>"

    def do_add(self, amount):
        self.count += amount

    def do_refuse(self):
        raise CompinoError("Not now.")

    def do_write(self):
        raise PermissionError(13, "In use", "marks.csv")


def outputs_of(widget, monkeypatch):
    outputs = []
    monkeypatch.setattr(base, "display", lambda data, **_: outputs.append(data))
    DisplayFormatter().format(widget)
    return outputs


def test_a_message_from_the_page_runs_its_action_redraws_and_is_answered():
    counter, sent = Counter(), []
    counter.send = sent.append
    for amount in (2, "two"):
        counter._handle_custom_msg({"action": "add", "values": {"amount": amount}}, [])
    assert counter.state["count"] == 2
    assert sent == [{"answered": "add", "failed": False}, {"answered": "add", "failed": True}]


def test_an_exception_shows_in_the_widget_until_the_next_click():
    counter = Counter()
    counter.act("add", amount="two")
    assert counter.error.startswith("Something went wrong. TypeError")
    counter.act("refuse")
    assert counter.error == "Not now."
    counter.act("write")
    assert counter.error.startswith("marks.csv cannot be changed")
    counter.act("add", amount=1)
    assert counter.error == ""


def test_a_widget_keeps_the_language_it_was_made_in():
    with speaking("pt"):
        counter = Counter()
    counter.act("add", amount=None)
    assert counter.state["word"] == "contagem"
    assert counter.error.startswith("Algo deu errado.")


def test_the_still_picture_is_an_output_of_its_own_and_the_text_is_stable(monkeypatch):
    live, still = outputs_of(Counter(), monkeypatch)
    assert live["text/plain"] == "Counter()"
    assert "application/vnd.jupyter.widget-view+json" in live
    assert '<div class="compino-still"><b>count 0</b>' in still["text/html"]


def test_the_still_picture_follows_clicks_that_change_it(monkeypatch):
    counter = Counter()
    outputs = outputs_of(counter, monkeypatch)
    for amount in (0, 3):
        counter.act("add", amount=amount)
    assert len(outputs) == 3
    assert "count 3" in outputs[-1]["text/html"]


@pytest.mark.parametrize("name", compino_widgets.__all__)
def test_every_public_name_is_a_widget(name):
    assert issubclass(getattr(compino_widgets, name), base.Widget)


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(compino_widgets, "Tabel")


def test_no_style_sheet_needs_what_firefox_115_lacks():
    sheets = [*base.FOLDER.rglob("*.css"), *Path(compino.__file__).parent.rglob("*.css")]
    too_new = re.compile(r":has\(|light-dark\(|@scope|(?m:^ *&)")
    assert sheets and not [
        sheet.name for sheet in sheets if too_new.search(sheet.read_text(encoding="utf-8"))
    ]
