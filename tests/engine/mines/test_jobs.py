import json

import pytest

from engine.errors import InputError
from engine.mines import jobs

CORNER = "1..\n...\n..."


@pytest.mark.parametrize("job", [jobs.probabilities, jobs.hint, jobs.advice])
def test_answers_are_json_and_bad_positions_are_input_errors(job):
    answer = job(position=CORNER, mines=2)
    assert json.loads(json.dumps(answer)) == answer
    with pytest.raises(InputError) as error:
        job(position=CORNER, mines=0)
    assert error.value.code == "position.impossible"


def test_cells_are_row_then_column():
    assert jobs.probabilities(".1\n..", 1)["cells"][1] == [1, 0, pytest.approx(1 / 3)]
    assert jobs.advice("1..", 1)["cells"] == [[0, 2]]
    assert jobs.hint("1..", 1)["steps"][0]["mines"] == [[0, 1]]
