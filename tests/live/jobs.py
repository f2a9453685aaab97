"""For workers to run, which import a job by its name."""

import os

from tests.harness import eventually
from webapp.game.dealing.pool import survey


def survey_when_told(begun, told, *key):
    begun.touch()
    eventually(told.exists)
    return survey(*key)


def die_the_first_time(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "done"
