import pytest

from compino.course import registry, session
from compino.learner_code.surroundings import Surroundings, surroundings
from tests.support.fixtures import *  # noqa: F403


@pytest.fixture(autouse=True)
def new_session(monkeypatch):
    monkeypatch.setattr(session, "_session", session._Session())
    monkeypatch.setattr(registry, "_own", {})
    for known, nothing in vars(Surroundings()).items():
        monkeypatch.setattr(surroundings, known, nothing)


@pytest.fixture
def shell(monkeypatch):
    """A real IPython shell in this process, with a lesson started; `shell.shown` holds what it displayed."""
    import sys

    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.shown = []
    shell.display_pub.publish = lambda data, **_: shell.shown.append(data["text/plain"])
    shell.run_cell("from compino import *\nstart_lesson(3, 'en')", store_history=True).raise_error()
    yield shell
    shell.cleanup()
    InteractiveShell.clear_instance()
