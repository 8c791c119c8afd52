import pytest

from compino.exercises.evidence import _origin


@pytest.mark.parametrize("call", ["check('x', mine)", "check('x', answer=mine)"])
def test_the_line_that_gave_the_checked_name_its_value_is_found(call):
    assert _origin(["mine = 1 + 2", call]) == "mine = 1 + 2"
