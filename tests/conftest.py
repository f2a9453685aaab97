from contextlib import closing

import pytest

from tests.live.house import Class, House
from webapp.store.database import Database


@pytest.fixture
def new_class(house):
    return lambda pupils=3, **options: Class(house, pupils, **options)


@pytest.fixture
def house(tmp_path):
    with closing(Database(tmp_path)) as db:
        yield House(db)
