"""Prints the server's messages as JSON, for the browser's `messages/update.js`."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

from appliance.words.english import names_in
from appliance.words.messages import id_of

_PACKAGE = Path(__file__).parents[1]


class Misuse(Exception):
    pass


def messages_in(source: str, file: str) -> Iterator[dict[str, str]]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        called = call.func.id if isinstance(call.func, ast.Name) else None
        try:
            if called == "say":
                yield {**_said(call), "file": file}
            elif called == "Wording":
                message_id, text = map(_literal, call.args)
                yield {"id": message_id, "text": text, "context": message_id, "file": file}
        except Misuse as misuse:
            raise SystemExit(f"{file}:{call.lineno}: {misuse}") from None


def _said(call: ast.Call) -> dict[str, str]:
    text = _literal(call.args[0])
    given = {keyword.arg: keyword.value for keyword in call.keywords}
    context = _literal(given.pop("context")) if "context" in given else ""
    if set(given) != names_in(text):
        raise Misuse(f"Give each of these values by name, and no other: {sorted(names_in(text))}")
    return {"id": id_of(text, context), "text": text, "context": context}


def _literal(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise Misuse("A message's text must be a literal, with {placeholders} for what varies.")


def all_messages() -> list[dict[str, str]]:
    paths = sorted(path for path in _PACKAGE.rglob("*.py") if "node_modules" not in path.parts)
    sources = {path.relative_to(_PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    return [message for file, source in sources.items() for message in messages_in(source, file)]


if __name__ == "__main__":
    print(json.dumps(all_messages()))
