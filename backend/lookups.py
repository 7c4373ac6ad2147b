"""One row, for the questions that nearly every request asks.

Building a statement, an ORM session and a transaction each cost more than the answer does.
"""

from typing import Any

from sqlalchemy import Engine, Executable, Row


def look_up(
    engine: Engine, statement: Executable, **values: object
) -> Row[*tuple[Any, ...]] | None:
    """Build the statement once, with a `bindparam` for each value."""
    with engine.connect() as connection:
        if engine.dialect.name != "sqlite":
            connection.execution_options(isolation_level="AUTOCOMMIT")
        return connection.execute(statement, values).first()
