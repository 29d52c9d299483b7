import pytest

from tests.play.rooms.classroom import Pupil, host_of


@pytest.fixture
def lesson(db, cases):
    return host_of(cases.code)


@pytest.fixture
def host(lesson):
    return lesson[0]


@pytest.fixture
def room(lesson):
    return lesson[1]


@pytest.fixture
def pupil(room):
    return Pupil(room)
