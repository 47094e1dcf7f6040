"""Flags, derived from the settings."""

import functools
import os
from collections.abc import Callable
from typing import Any, TypeAlias

import click
import msgspec
from msgspec import inspect

from appliance.core.configuration import choices_for, flag_for, load_settings
from appliance.core.settings import Settings

Command: TypeAlias = Callable[..., None]


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Give a command the flags of these settings, and call it with `settings` in their place."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(config: str | None, **arguments: Any) -> None:
            flags = {name: arguments.pop(name) for name in names}
            command(load_settings(flags, os.environ, config), **arguments)

        config_option = click.option("--config", metavar="FILE", help="Settings file; else rookhall.toml.")
        decorated: Command = config_option(run)
        for field in reversed(msgspec.structs.fields(Settings)):
            if field.name in names:
                decorated = _option_for(field)(decorated)
        return decorated

    return decorate


with_data = with_settings("data_dir", "db")


def _option_for(field: msgspec.structs.FieldInfo) -> Callable[[Command], Command]:
    about = inspect.type_info(field.type)
    assert isinstance(about, inspect.Metadata), "Every setting has a description."
    flag, kind = flag_for(field.name), about.type
    description = (about.extra_json_schema or {})["description"]
    if isinstance(kind, inspect.BoolType):
        description += f"  [default: {'on' if field.default else 'off'}]"
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=description)

    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    if default:
        description += f"  [default: {default}]"
    if choices := choices_for(field.name):
        return click.option(flag, type=click.Choice(choices, case_sensitive=False), help=description)
    return click.option(flag, metavar=(about.extra or {})["placeholder"], help=description)
