"""For workers to run, which import a job by its name."""

from tests.harness import eventually
from webapp.game.dealing.pool import survey


def survey_when_told(begun, told, *key):
    begun.touch()
    eventually(told.exists)
    return survey(*key)
