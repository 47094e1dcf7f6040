"""The oldest supported browsers, as far as Chromium and MDN's data can stand in for them."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import CLIENT, PHONE, TABLET, origin_of

TOO_OLD = "This browser is too old for Rookhall"

# Each is a line of a file, and the feature that the linter must name for it.
TOO_NEW = {
    "ours.ts": {
        "[1].at(-1);": "Array.at",
        "(['a'] as readonly string[]).findLast(Boolean);": "Array.findLast",
        "Object.hasOwn({}, 'a');": "Object.hasOwn",
        "structuredClone(1);": "structuredClone",
        "new BroadcastChannel('a');": "BroadcastChannel",
        "AbortSignal.timeout(1);": "AbortSignal.timeout_static",
        "document.querySelector('dialog')?.showModal();": "HTMLDialogElement.showModal",
        "document.forms[0].requestSubmit();": "HTMLFormElement.requestSubmit",
        "document.forms[0].checkVisibility();": "Element.checkVisibility",
        "new Intl.Segmenter();": "Intl.Segmenter",
        "new Error('a', { cause: 1 });": "options_cause_parameter",
    },
    "package.js": {"export const sorted = (list) => list.toSorted();": "toSorted"},
    "ours.css": {
        ".a { --room: calc(100svh - 1px) }": "viewport_percentage_units_small",
        ".b:has(p) { top: 0 }": "selectors.has",
        ".c { width: 1cqw }": "container_query_length_units",
        ".d { aspect-ratio: 1 }": "aspect-ratio",
        ".e { overflow: clip }": "overflow.clip",
        ".f { color: color-mix(in srgb, var(--a), red) }": "color-mix",
        ".g { text-decoration: underline 2px }": "text-decoration",
        "@layer base { .h { top: 0 } }": "at-rules.layer",
        "@media not ((hover) and (min-width: 1px)) { .i { top: 0 } }": "media.or_syntax",
    },
}
OLD_ENOUGH = {
    "fine.ts": "const own = { at: (n: number) => n }; own.at(1); fetch('/').then((reply) => reply.json());",
    "fine.css": ".fine { display: flex; gap: 1vh; user-select: none; width: min(1px, 1em) }",
}

LIST_LACKING = """
    import { isLacking, namesInScripts } from "./compatibility/support.js";
    console.log(JSON.stringify(namesInScripts().filter(({ feature }) => isLacking(feature))));
"""

TAKE_AWAY = """(lacking) => {
    const owners = lacking.map(({owner}) => owner === "Window" ? window : window[owner] ?? Intl[owner]);
    lacking.forEach(({feature, name}, index) => {
        const owner = owners[index];
        // Only desktops lack touch, and the tests themselves need the other two.
        if (!owner || /touch|Big(Ui|I)nt64Array|scrollIntoViewIfNeeded/i.test(feature)) return;
        const isOnInstances = !feature.endsWith("_static") && name in (owner.prototype ?? {});
        Reflect.deleteProperty(isOnInstances ? owner.prototype : owner, name);
    });
}"""

# A tap finds neither what is covered nor what is inert, which a screen reader passes over too.
IS_ON_TOP = """(element) => {
    Object.assign(element.style, {pointerEvents: "auto", height: "20px"});
    const {x, y} = element.getBoundingClientRect();
    const found = document.elementFromPoint(x + 1, y + 1);
    element.removeAttribute("style");
    return found === element;
}"""


@pytest.fixture(scope="module")
def make_old():
    """Deletes from a visitor's next pages all that any of the oldest browsers lacks."""
    lacking = subprocess.check_output(
        ["node", "--input-type=module", "-e", LIST_LACKING], cwd=CLIENT, text=True
    )
    return lambda visitor: visitor.page.add_init_script(f"({TAKE_AWAY})({lacking})")


def test_the_linter_names_all_that_is_too_new_and_nothing_else(tmp_path):
    files = {name: "\n".join(lines) for name, lines in TOO_NEW.items()} | OLD_ENOUGH
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = ["node", CLIENT / "compatibility" / "check.js", *(tmp_path / name for name in files)]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == 1
    features = [feature for lines in TOO_NEW.values() for feature in lines.values()]
    assert [feature for feature in features if feature not in checked.stderr] == [], checked.stderr
    assert "fine" not in checked.stderr


def test_a_tablet_that_lacks_all_that_is_newer_plays_reviews_and_analyses(visit, make_old):
    player = visit(device=TABLET)
    page = player.page
    make_old(player)
    player.open_game("f2f3 e7e5", clock={"initial": 600, "increment": 5})
    gone = "[[].at, Object.hasOwn, window.BroadcastChannel, document.body.inert, window.HTMLDialogElement]"
    assert page.evaluate(gone) == [None] * 5
    wholly_in_view(page, ".board", ".clock", ".status", ".score", ".toolbar")
    assert page.locator(".board").bounding_box()["height"] > 750
    for width, height in ((TABLET.height, TABLET.width), (TABLET.width, TABLET.height)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("html")).to_have_js_property("scrollHeight", height)
    player.play("g2g4")
    player.drag("d8", "h4")

    player.press("Review")
    player.sees("Well played")
    player.press("Whole game")
    expect(page.locator(".scoreboard .figure")).to_have_text([re.compile(r"\d+%")] * 2)
    player.press("Next move")
    wholly_in_view(page, ".board", ".win-graph", ".scoreboard", ".verdict", ".score .move", ".layout-bar")
    assert page.locator(".board").bounding_box()["height"] > 600
    player.inspect("review")

    player.press("Analyse")
    page.locator(".move-tree").wait_for()
    player.tap("d7", "d5")
    player.sees_on("d5", "black pawn")
    wholly_in_view(page, ".board", ".engine", ".move-tree", ".layout-bar")
    player.press("More")
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    player.press("Close")
    expect(page.get_by_role("dialog")).to_have_count(0)


def wholly_in_view(page, *selectors):
    """On the first screen: the page has nothing to scroll to, so the bar at its foot covers nothing."""
    for selector in selectors:
        expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)
    expect(page.locator("html")).to_have_js_property("scrollHeight", TABLET.height)


def test_a_dialog_keeps_the_focus_and_gives_it_back(visit, make_old):
    person = visit()
    page, keyboard = person.page, person.page.keyboard
    make_old(person)
    person.go("/analysis")
    opener = page.get_by_role("button", name="More")
    opener.press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_have_attribute("aria-modal", "true")
    expect(dialog.get_by_role("heading")).to_be_focused()
    first, last = dialog.get_by_role("button", name="Close"), dialog.locator(".menu > *").last
    for key, reached in (("Tab", first), ("Shift+Tab", last), ("Tab", first)):
        keyboard.press(key)
        expect(reached).to_be_focused()
    expect(first).to_have_css("outline-style", "solid")
    opener.focus()
    expect(first).to_be_focused()
    keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(opener).to_be_focused()

    opener.click()
    expect(dialog).to_be_visible()
    page.mouse.click(5, 5)
    expect(dialog).to_have_count(0)
    expect(opener).to_be_focused()
    expect(opener).to_have_css("outline-style", "none")


def test_messages_stand_over_a_dialog_and_back_leaves_no_menu_open(visit):
    person = visit("/", PHONE)
    page = person.page
    person.press("Menu")
    page.get_by_role("dialog").wait_for()
    assert page.locator(".toast").evaluate(IS_ON_TOP)

    person.press("My games")
    expect(page.locator("main")).to_be_focused()
    person.press("Menu")
    page.get_by_role("dialog").wait_for()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("main")).to_be_focused()


@pytest.mark.parametrize(
    "ageing",
    ["delete window.AbstractRange", "delete Array.prototype.at; CSS.supports = () => true"],
    ids=["chrome or safari", "firefox"],
)
def test_an_older_browser_gets_one_sentence_that_names_the_oldest_supported(visit, ageing):
    person = visit()
    person.page.add_init_script(ageing)
    person.page.goto(person.origin)
    body = person.page.locator("body")
    expect(body).to_have_text(re.compile(f"^{TOO_OLD}, [^!?]*newer.$"))
    oldest = json.loads((CLIENT / "compatibility" / "browsers.json").read_text())
    for browser, version in oldest.items():
        expect(body).to_contain_text(f"{'iOS' if browser == 'safari_ios' else browser.title()} {version}")


@pytest.mark.parametrize("lost", ["**/assets/main-*.js", "**/api/**"])
def test_a_load_that_fails_is_not_blamed_on_the_browser(visit, lost):
    person = visit()
    person.expects_outage()
    person.page.route(lost, lambda route: route.abort())
    person.page.goto(person.origin)
    if "api" in lost:
        person.sees("Rookhall is not answering")
    expect(person.page.locator("#app")).to_be_attached()
    expect(person.page.get_by_text(TOO_OLD)).to_have_count(0)


def test_with_javascript_off_the_page_says_so(chromium, server):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(origin_of(server))
        sentence = page.locator("noscript p[lang=en]")
        expect(sentence).to_be_visible()
        assert sentence.inner_text().startswith("Rookhall needs JavaScript")
