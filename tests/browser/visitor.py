"""A person with a browser, and the things that they do in it."""

import copy
import os
import re
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.evidence import Evidence
from tests.browser.interception import make_routes_take_effect_at_once

HOST = "rookhall.lan"
REPOSITORY = Path(__file__).parents[2]
CLIENT = REPOSITORY / "appliance" / "browser"
SCREENSHOTS = REPOSITORY / "build" / "screenshots"

HUMAN = {"type": 1}

_POST = """async ([path, body]) => {
    const headers = {"Content-Type": "application/json"};
    const reply = await fetch(path, {method: "POST", headers, body: JSON.stringify(body)});
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
}"""

# Rules of a lesser impact are not even run: they are among the slowest.
_SERIOUS_VIOLATIONS = """async (options) => {
    const lesser = axe._audit.rules.filter(({impact}) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
    const {violations} = await axe.run({resultTypes: ["violations"], rules, ...options});
    return violations
        .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
}"""

# Once it is in view and has stopped moving. Playwright's own way takes dozens of messages for each tap.
_CENTRE_OF = """async (square) => {
    let before = null;
    for (const deadline = performance.now() + 15000; performance.now() < deadline; ) {
        const button = document.querySelector(`[data-square=${square}]`);
        button?.scrollIntoViewIfNeeded();
        const box = button?.getBoundingClientRect();
        const centre = box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
        if (centre && `${centre}` === `${before}`) return centre;
        before = centre;
        await new Promise(requestAnimationFrame);
    }
    throw new Error(`${square} never came to rest in view.`);
}"""

# What chessground has really drawn, as opposed to what the page says is there.
_IS_DRAWN = """([square, kind]) => {
    const pieces = [...document.querySelectorAll("cg-board piece:not(.fading)")];
    const piece = pieces.find((element) => element.cgKey === square);
    return kind ? piece?.cgPiece === kind : !piece;
}"""


@dataclass(frozen=True)
class Device:
    name: str
    width: int
    height: int
    has_touch: bool


PHONE = Device("phone", 360, 640, has_touch=True)
TABLET = Device("tablet", 810, 1080, has_touch=True)
DESKTOP = Device("desktop", 1280, 800, has_touch=False)
PROJECTOR = Device("projector", 1920, 1080, has_touch=False)


def origin_of(server):
    return f"http://{HOST}:{server.port}"


class Visitor:
    def __init__(self, context, device, origin):
        self.device = device
        self.origin = origin
        self.evidence = []
        self._complaints = []
        # A session can end just as its socket opens, and Chromium logs the refusal that the client expects.
        self._expected = ["/api/socket' failed: HTTP Authentication failed"]
        self._open_page(context)

    def new_tab(self, address):
        """The same person, in another tab of the same browser."""
        tab = copy.copy(self)
        tab._open_page(self.page.context)
        tab.go(address)
        return tab

    def _open_page(self, context):
        self.page = context.new_page()
        make_routes_take_effect_at_once(self.page)
        self.evidence.append(Evidence(self.page))
        self.page.on("console", self._note_console)
        self.page.on("pageerror", lambda error: self._complaints.append(f"uncaught: {error}"))
        self.page.on("request", self._note_request)

    def _note_console(self, message):
        # Only the page of `become_guest`, which is not the client, makes Chromium look for this icon.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self._complaints.append(f"console: {message.text}")

    def _note_request(self, request):
        if not request.url.startswith((f"{self.origin}/", "data:")):
            self._complaints.append(f"request to {request.url}")

    def expects_console_error(self, text):
        """Chromium itself logs each refused request and failed connection."""
        self._expected.append(text)

    def expects_outage(self):
        self._expected += ["WebSocket connection", "net::ERR_"]

    def complaints(self):
        return [line for line in self._complaints if not any(text in line for text in self._expected)]

    # Any page

    def go(self, address):
        self.page.goto(address if address.startswith("http") else self.origin + address)
        self.page.locator("main h1").wait_for(state="attached")

    def go_online_to(self, address):
        """`set_offline` can return before the network is back, and a page that failed never tries again."""
        self.page.context.set_offline(False)
        for tries_left in reversed(range(20)):
            try:
                self.go(address)
                return
            except Error as error:
                if not tries_left or "ERR_INTERNET_DISCONNECTED" not in error.message:
                    raise
                self.page.wait_for_url("chrome-error://chromewebdata/")

    def become_guest(self):
        """On the lightest page of our origin, for a test that uses the API before it opens a screen."""
        self.page.goto(f"{self.origin}/healthz")
        self.post("/auth/guest", {})

    def press(self, name):
        """Press the button or link of this name, in the open dialog if there is one."""
        target = self._control(name)
        target.tap() if self.device.has_touch else target.click()

    def double_tap(self, name, between):
        """Two quick taps on one spot, the second once the page shows the text `between`."""
        target = self._control(name)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch = self.page.touchscreen.tap if self.device.has_touch else self.page.mouse.click
        touch(*spot)
        self.sees(between)
        self.page.evaluate("window.isDoubleTap = true")
        touch(*spot)
        self.page.wait_for_function("() => !window.isDoubleTap")

    def _control(self, name):
        area = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return area.get_by_role("button", name=name, exact=True).or_(
            area.get_by_role("link", name=name, exact=True)
        )

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def fill(self, fields):
        for label, text in fields.items():
            self.page.get_by_label(label, exact=True).fill(text)

    def select(self, fields):
        for label, option in fields.items():
            self.page.get_by_label(label, exact=True).select_option(label=option)

    def sees(self, text):
        # Here and in other common waits: `expect` would describe the whole page at each look in vain.
        self.page.get_by_text(text).first.wait_for()

    def post(self, path, body):
        return self.page.evaluate(_POST, [f"/api{path}", body])

    def get(self, path):
        return self.page.evaluate("path => fetch(path).then((reply) => reply.json())", f"/api{path}")

    @property
    def name(self):
        return self.identity.inner_text()

    @property
    def identity(self):
        return self.page.locator(".identity-name .clipped")

    def inspect(self, name):
        """In light and dark: nothing spills sideways, and axe finds nothing serious."""
        expect(self.page.locator(".loading")).to_have_count(0)
        if self.page.evaluate("typeof axe") == "undefined":
            self.page.evaluate((CLIENT / "node_modules" / "axe-core" / "axe.min.js").read_text())
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.device.width
        colour_rules = {"runOnly": ["color-contrast", "link-in-text-block"]}
        for scheme, rules in (("dark", colour_rules), ("light", {})):
            self.page.emulate_media(color_scheme=scheme)
            if os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=SCREENSHOTS / f"{name}-{self.device.name}-{scheme}.png")
            assert self.page.evaluate(_SERIOUS_VIOLATIONS, rules) == []

    # The game page

    def create_game(self, moves="", **request):
        """Make a game through the API: hot-seat, unless the request says otherwise."""
        request = {"white": HUMAN, "black": HUMAN, "side": "both", "autoplay": True} | request
        game_id = self.post("/games", request)["gameId"]
        for move in moves.split():
            self.post(f"/games/{game_id}/moves", {"move": move})
        return game_id

    def open_game(self, moves="", **request):
        self.go(f"/game/{self.create_game(moves, **request)}")

    @property
    def game_id(self):
        self.page.wait_for_url(re.compile("/game/"))
        return self.page.url.rpartition("/")[2]

    def stored_game(self):
        return self.get(f"/games/{self.game_id}")

    def clock(self, color):
        return self.page.get_by_role("timer", name=f"{color}'s clock")

    @property
    def status(self):
        return self.page.locator(".status-words")

    def is_told(self, words):
        expect(self.status).to_contain_text(words)

    def sees_moves(self, moves):
        expect(self.page.locator(".move")).to_have_text(moves.split())

    def sees_on(self, square, piece):
        self.page.wait_for_function(_IS_DRAWN, arg=[square, piece])

    def centre_of(self, square):
        return self.page.evaluate(_CENTRE_OF, square)

    def tap(self, *squares):
        for square in squares:
            touch = self.page.touchscreen.tap if self.device.has_touch else self.page.mouse.click
            touch(*self.centre_of(square))

    def drag(self, origin, target):
        start, end = self.centre_of(origin), self.centre_of(target)
        if self.device.has_touch:
            self._drag_finger(start, end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=3)
            self._let_board_follow()
            self.page.mouse.up()

    def _drag_finger(self, start, end):
        screen = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in (("touchStart", start), ("touchMove", end)):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self._let_board_follow()
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def _let_board_follow(self):
        """Chessground notices that a drag has begun on its next frame."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def play(self, move):
        """Tap out a move, and wait until the move list has it."""
        played = self.page.locator(".move").count()
        self.tap(move[:2], move[2:4])
        self.page.locator(".move").nth(played).wait_for(state="attached")

    def type_move(self, text):
        box = self.page.get_by_label("Type a move")
        box.fill(text)
        box.press("Enter")
