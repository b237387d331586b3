import pytest
from hypothesis import HealthCheck, settings

from tools.micropython import MicroPython

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def micropython(tmp_path_factory):
    return MicroPython(tmp_path_factory.mktemp("micropython"))
