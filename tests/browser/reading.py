"""What a page says, for tests in other languages than English."""

import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path

from tests.browser.visitor import CLIENT, SCREENSHOTS

_PRINT_CATALOGUE = """import { pathOf, readCatalogue } from "./messages/catalogues.js";
console.log(JSON.stringify([...readCatalogue(pathOf(process.argv[1])).entries.values()]));"""


def start_reading(visitor):
    """From the next page that is loaded, `read` works."""
    visitor.page.add_init_script(path=Path(__file__).with_name("reading.js"))


def read(visitor, name):
    """The page's texts and what does not fit, once it is at rest. SCREENSHOTS=1 saves a picture."""
    page = visitor.page.evaluate("readPage()")
    if os.environ.get("SCREENSHOTS"):
        file = re.sub(r"\W+", "-", re.sub(r"[0-9a-f-]{28}", "", name))
        visitor.page.screenshot(path=SCREENSHOTS / "languages" / f"{file}.png")
    return page["texts"], page["misfits"]


@cache
def catalogue(language):
    command = ["node", "--input-type=module", "--eval", _PRINT_CATALOGUE, language]
    return json.loads(subprocess.check_output(command, cwd=CLIENT))


def translated(language, text):
    """A pattern for the whole of any translation of this English, whatever its context."""
    translations = [entry["translation"] for entry in catalogue(language) if entry["text"] == text]
    assert translations, f"No message reads {text!r}."
    return re.compile(f"^({'|'.join(map(re.escape, translations))})$")
