"""Lists on the terminal. Columns have set widths, so that rows print as they arrive."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import click


class Column(NamedTuple):
    title: str
    width: int


def print_rows(columns: Sequence[Column], rows: Iterable[Sequence[object]], *, when_empty: str) -> None:
    is_empty = True
    for row in rows:
        if is_empty:
            click.secho(_line(columns, [column.title for column in columns]), bold=True)
            is_empty = False
        click.echo(_line(columns, row))
    if is_empty:
        click.echo(when_empty, err=True)


def short_time(rfc_3339: str) -> str:
    return rfc_3339[:16].replace("T", " ")


def _line(columns: Sequence[Column], cells: Sequence[object]) -> str:
    padded = (str(cell).ljust(column.width) for column, cell in zip(columns, cells, strict=True))
    return "  ".join(padded).rstrip()
