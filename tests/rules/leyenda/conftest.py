import pytest

from tests.rules.leyenda.river_town import RiverTown


@pytest.fixture
def town():
    return RiverTown()
