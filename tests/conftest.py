from contextlib import closing

import pytest

from tests.head_start import new_database
from tests.live.house import Class, House


@pytest.fixture
def new_class(house):
    return lambda pupils=3, **options: Class(house, pupils, **options)


@pytest.fixture
def house(tmp_path):
    with closing(new_database(tmp_path)) as db:
        yield House(db)
