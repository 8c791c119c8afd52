import os
import random
import secrets
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from compino import set_language
from compino.course.makers import set_in_a_test
from tests.released.files import released  # noqa: F401
from tests.support.installed import installed  # noqa: F401

# A progress bar appears only on a slow machine, so it must stay out of the outputs that nbval compares.
os.environ["TQDM_DISABLE"] = "1"

# A shell has its background jobs ignore Ctrl+C, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Deals, drawn questions and ids are the same at each run of a test."""
    dice = random.Random(request.node.nodeid)
    random.seed(request.node.nodeid)
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: dice.randbytes(size or 32))
    monkeypatch.setattr(secrets, "choice", dice.choice)
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def no_exam_left_open():
    """An exam unloads the question makers. Later tests hold the first copies, so those are put back."""
    loaded = {name: sys.modules[name] for name in list(sys.modules) if name.startswith("compino.course.")}
    yield
    if any(sys.modules.get(name) is not module for name, module in loaded.items()):
        set_in_a_test(True)  # unloads any second copies
        sys.modules.update(loaded)
        for name, module in loaded.items():
            package, _, last = name.rpartition(".")
            vars(sys.modules[package]).setdefault(last, module)
    set_in_a_test(False)
