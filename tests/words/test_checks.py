"""The checks of `make lint` on messages, tried on a small client of their own."""

import shutil
import subprocess

import pytest

from tests.support.server_process import PROJECT

CLIENT = PROJECT / "appliance" / "browser"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
GAMES = "{count, plural, one {# game} other {# games}}"
TAKES = "{move, move} takes the {piece, piece}."


@pytest.fixture
def faults_of(tmp_path):
    shutil.copytree(CLIENT / "messages", tmp_path / "messages")
    shutil.copy(CLIENT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(CLIENT / "node_modules")
    (tmp_path / "src").mkdir()
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/messages.pot").write_text(HEADER)

    def check(source, german, *options):
        entries = [f'msgid "{text}"\nmsgstr "{translation}"\n' for text, translation in german.items()]
        (tmp_path / "locales/de.po").write_text("\n".join([HEADER, *entries]))
        (tmp_path / "src/Screen.tsx").write_text(source)
        command = ["node", "messages/update.js", *options]
        done = subprocess.run(command, cwd=tmp_path, input="[]", text=True, capture_output=True)
        assert bool(done.returncode) == bool(done.stderr)
        # The build's own two sentences name the product, and are not translated here.
        return [line for line in done.stderr.splitlines() if "Rookhall" not in line]

    return check


def test_missing_and_stale_messages_are_named(faults_of):
    assert faults_of('t("New"); t("Kept");', {"Old": "Alt", "Kept": "Behalten"}, "--check") == [
        "locales/messages.pot: Out of date, so run `make messages`.",
        "locales/de.po: No longer used, so run `make messages`: Old",
        'locales/de.po: "New": Not translated.',
    ]


def test_a_translation_may_choose_its_words_by_a_value_but_not_lose_or_change_one(faults_of):
    cases = [
        (GAMES, "{count, plural, one {# Partie} other {# Partien}}", None),
        (GAMES, "{anzahl, plural, other {# Partien}}", "It must have the placeholders"),
        (GAMES, "{count, plural, few {# Partie} other {# Partien}}", 'is never "few"'),
        (GAMES, "{count, plural, one {# Partie}}", 'needs the case "other"'),
        (TAKES, "{move, move} schlägt {piece, select, queen {die Dame} other {den {piece, piece}}}.", None),
        (TAKES, "{move} schlägt {piece, piece}.", "Write {move} in the way"),
        (TAKES, "{move, move} schlägt {piece, select, dame {die Dame} other {etwas}}.", 'is never "dame"'),
        (TAKES, "{move, move} prend l'{piece, piece} d'un coup.", "It must have the placeholders"),
        (TAKES, "{move, move schlägt", "invalid syntax"),
    ]
    values = {GAMES: "count", TAKES: "move, piece"}
    source = [f't("{number} {text}", {{ {values[text]} }});' for number, (text, *_) in enumerate(cases)]
    german = {f"{number} {text}": translation for number, (text, translation, _) in enumerate(cases)}
    faults = faults_of("\n".join(source), german)
    for number, (*_, expected) in enumerate(cases):
        found = [fault for fault in faults if fault.startswith(f'locales/de.po: "{number} ')]
        assert [expected in fault for fault in found] == ([True] if expected else []), cases[number]


def test_bare_text_and_a_forgotten_value_are_found(faults_of):
    source = """<p class="button small" title={isOn ? "on" : t("Off")}>
        Hello {isWon && "won"}
        {t("Bye {name}")}
    </p>;
    const labels = { draw: "Offer a draw", key: event.key === "Enter", path: "/sign-in" };
    notify(`Saved ${name}.`);
    // Not words: the name of a header.
    const header = "Accept";"""
    assert faults_of(source, {"Off": "Aus", "Bye {name}": "Tschüss {name}"}) == [
        "src/Screen.tsx:3: Give just these values: name",
        "src/Screen.tsx:1: Put this in a message: on",
        "src/Screen.tsx:1: Put this in a message: Hello",
        "src/Screen.tsx:2: Put this in a message: won",
        "src/Screen.tsx:5: Put this in a message: Offer a draw",
        "src/Screen.tsx:6: Put this in a message: Saved x.",
    ]
