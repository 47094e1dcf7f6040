"""`rookhall call`: any operation, from the shell."""

import difflib
import os
import sys
from typing import IO, TYPE_CHECKING, Any

import click
import msgspec

from appliance.doors.cli.calling import Operator, Refused, as_operator
from appliance.doors.cli.options import with_settings
from appliance.doors.cli.tables import print_rows
from appliance.foundation.core.errors import ErrorReply, Fatal, InvalidRequest, NotFound, Refusal
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.wire import Attachment, EventStream, read_json_object
from appliance.words import untranslated

if TYPE_CHECKING:
    from appliance.foundation.core.operations import Operation

_ACCEPTED = 202


class _ReportsEnvelopes(click.Command):
    """Whatever goes wrong once the flags are read, a script gets the same envelope as over HTTP."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refused:
            reply = refused.reply
        except Refusal as refusal:
            reply = refusal.reply()
        except Fatal as error:
            reply = ErrorReply(str(error), "COMMAND_FAILED")
        _print_json(reply)
        raise click.ClickException(reply.in_one_line())


def _list_operations(ctx: click.Context, _: click.Parameter, is_given: bool) -> None:
    if not is_given or ctx.resilient_parsing:
        return
    from appliance.app import OPERATIONS

    rows = sorted((operation.name, operation.summary.partition("\n")[0]) for operation in OPERATIONS)
    print_rows({"OPERATION": 28, "DOES": 0}, rows, when_empty="")
    ctx.exit()


@click.command(cls=_ReportsEnvelopes)
@click.argument("name", metavar="OPERATION")
@click.option("--json", "fields", default="{}", metavar="JSON", help="The request, or - for standard input.")
@click.option("--file", type=click.File("rb"), help="The file to upload.  [default: standard input]")
@click.option("--user", metavar="NAME", help="Act as this account.")
@click.option("--if-match", type=int, metavar="VERSION", help="The version that a change is based on.")
@click.option(
    "--list",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_operations,
    help="List the operations, and exit.",
)
@with_settings("data_dir", "db", "engine", "key_file")
def call(
    settings: Settings, name: str, fields: str, file: IO[bytes] | None, user: str | None, if_match: int | None
) -> None:
    """Call any operation, with or without a running server.

    It prints JSON, a line of JSON for each item of a stream, or a file. If it fails, it prints the error
    envelope and exits with 1. The server describes every operation at /api/docs.
    """
    from appliance.features.accounts import Auth

    operation = _find(name)
    upload = _upload(operation, file, is_input_taken=fields == "-")
    request = read_json_object(sys.stdin.buffer.read() if fields == "-" else os.fsencode(fields))
    if if_match is not None:
        request["ifMatch"] = if_match
    with as_operator(settings, needs_engine=True, needs_key=operation.response is Auth) as operator:
        operator.user = user
        _print_answers(operator, operation, request, upload)


def _find(name: str) -> "Operation":
    from appliance.app import OPERATIONS

    by_name = {operation.name: operation for operation in OPERATIONS}
    if name not in by_name:
        likely = difflib.get_close_matches(name, by_name, n=1)
        advice = f"Did you mean {likely[0]}?" if likely else "--list names them."
        raise NotFound(untranslated(f"There is no operation {name!r}. {advice}"))
    return by_name[name]


def _upload(operation: "Operation", file: IO[bytes] | None, *, is_input_taken: bool) -> IO[bytes] | None:
    if not operation.takes_upload:
        if file:
            raise InvalidRequest(untranslated(f"{operation.name} takes no file."))
        return None
    if file is None and (is_input_taken or sys.stdin.isatty()):
        raise InvalidRequest(untranslated(f"{operation.name} needs a file. Give --file, or pipe one in."))
    return file or sys.stdin.buffer


def _print_answers(
    operator: Operator, operation: "Operation", request: dict[str, Any], upload: IO[bytes] | None
) -> None:
    if operation.stream_kind is EventStream and not operator.has_server:
        raise InvalidRequest(
            untranslated(f"{operation.name} follows what happens on a server, and none is running.")
        )
    for answer in operator.answers(operation.name, request, upload):
        if answer.piece is not None:
            click.echo(answer.piece, nl=False)
        elif answer.item is not None:
            _print_json(answer.item)
        elif operation.response is Attachment:
            click.echo(answer.result["text"].encode(), nl=False)
        elif operation.json_response and not operation.stream_kind:
            _print_json(answer.result)
            if _is_left_to_a_server(operation, answer.result) and not operator.has_server:
                click.echo("No server is running. The engine will do this once one starts.", err=True)


def _is_left_to_a_server(operation: "Operation", result: Any) -> bool:
    return operation.status == _ACCEPTED or (isinstance(result, dict) and result.get("state") == "pending")


def _print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
