"""Each format's migration from the one before. Once released, a migration never changes."""

from webapp.store.migrations import format_2, format_3
from webapp.store.migrations.tools import Migration, script

MIGRATIONS: list[Migration] = [script("format_1.sql"), format_2.migrate, format_3.migrate]
