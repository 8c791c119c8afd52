import json
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from compino.course import page, session
from compino.course.record import Record
from compino.hosting.editions import text_of
from compino_widgets.extension.kernel import serve


class Page:
    """Does the extension's part against a real IPython shell: it opens a notebook and keeps its record."""

    def __init__(self, shell, messages):
        self.shell, self.messages = shell, messages

    def call(self, call, **values):
        serve(json.dumps({"call": call, "values": values, "visit": "visit", "number": 1}))
        reply = self.messages.pop()
        self._keep_record()
        return reply.get("value") or reply.get("problem")

    def open(self, notebook, pupil=None, **how):
        self.notebook = json.loads(json.dumps(notebook))
        self.plan = self.call("open", notebook=notebook, path="a.ipynb", pupil=pupil, is_hosted=True, **how)
        if isinstance(self.plan, dict):
            self.notebook["cells"] = self.plan.get("cells", self.notebook["cells"])
            self.notebook["metadata"]["compino"] = self.plan["stamp"]
            if self.plan["kind"] == "lesson":
                self.run("setup")
        return self.plan

    def reopen(self, pupil=None):
        return self.open(self.notebook, pupil)

    @property
    def record(self):
        return self.notebook["metadata"]["compino"]["record"]

    def cell(self, cell_id):
        return next(cell for cell in self.notebook["cells"] if cell["id"] == cell_id)

    def run(self, cell_id, source=None):
        """The value of the cell's last line."""
        cell = self.cell(cell_id)
        cell["source"] = source or cell["source"]
        code = [[each["id"], text_of(each)] for each in self.notebook["cells"] if each["cell_type"] == "code"]
        self.call("cells", cells=code)
        result = self.shell.run_cell(text_of(cell), store_history=True)
        result.raise_error()
        self._keep_record()
        return result.result

    def tap(self, widget, action, **values):
        widget.act(action, **values)
        self._keep_record()

    def _keep_record(self):
        for message in self.messages:
            *section, key = message["remember"]
            entries = self.record[section[0]] if section else self.record
            entries[key] = message["value"]
        self.messages.clear()


@pytest.fixture
def browser_page(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the shell puts its own there
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    messages = []

    def publish(data, *_, **__):
        messages.extend([json.loads(data[page.MESSAGE])] if page.MESSAGE in data else [])

    monkeypatch.setattr(shell.display_pub, "publish", publish)
    yield Page(shell, messages)
    page.begin_visit("")
    session.resume(Record())
    InteractiveShell.clear_instance()
