"""The rows that a deletion takes out of every table, and putting them back."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter
from typing import Any

Row = dict[str, Any]
Rows = dict[str, list[Row]]  # by table


@contextmanager
def noting(sql: sqlite3.Connection) -> Iterator[Rows]:
    """Whatever the block deletes, by cascades and triggers too, so that no new table is forgotten."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    columns = {
        table: [name for (name,) in sql.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        for (table,) in sql.execute(query).fetchall()
    }
    rows: Rows = {}

    def note(table: str, *values: object) -> None:
        rows.setdefault(table, []).append(dict(zip(columns[table], values, strict=True)))

    sql.create_function("note_row", -1, note)
    try:
        for table, names in columns.items():
            values = ", ".join(f'old."{name}"' for name in names)
            sql.execute(f"""CREATE TEMP TRIGGER noting_{table} BEFORE DELETE ON {table}
                BEGIN SELECT note_row('{table}', {values}); END""")
        yield rows
    finally:
        for table in columns:
            sql.execute(f"DROP TRIGGER IF EXISTS noting_{table}")
        sql.create_function("note_row", -1, None)


def put_back(sql: sqlite3.Connection, rows: Rows) -> Rows:
    """Returns those that belong to something which is no longer there."""
    orphans: Rows = {}
    for table in _parents_first(sql, list(rows)):
        for row in rows[table]:
            query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            try:
                sql.execute(query, list(row.values()))
            except sqlite3.IntegrityError as fault:
                if fault.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                    raise
                orphans.setdefault(table, []).append(row)
    return orphans


def _parents_first(sql: sqlite3.Connection, tables: list[str]) -> list[str]:
    query = 'SELECT "table" FROM pragma_foreign_key_list(?)'
    parents = {table: [parent for (parent,) in sql.execute(query, (table,))] for table in tables}
    return [table for table in TopologicalSorter(parents).static_order() if table in parents]
