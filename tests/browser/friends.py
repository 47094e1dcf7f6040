import json

from tests.browser.visitor import DESKTOP, PHONE


def seat_friends(visit, clock=None, fen=None, **where):
    """Two people in one game: White at a desktop and Black on a phone."""
    white = visit(device=DESKTOP, **where)
    terms = {name: value for name, value in {"clock": clock, "fen": fen}.items() if value}
    white.open_game(side="w", **terms)
    black = visit(f"/game/{white.game_id}", PHONE, **where)
    black.press("Play as Black")
    black.is_told("Waiting for")
    white.is_told("Your move")
    return white, black


def in_colour_order(one, other):
    """Waits for two people to be in one game, and says who has White."""
    assert one.game_id == other.game_id
    is_white = one.stored_game()["players"]["white"]["name"] == one.name
    return (one, other) if is_white else (other, one)


def take_turns(white, black, moves):
    for ply, move in enumerate(moves.split()):
        mover = black if ply % 2 else white
        mover.is_told("Your move")
        mover.play(move)
    (black if len(moves.split()) % 2 else white).is_told("Your move")


class Relay:
    """Stands in a visitor's socket from their next page load on, to note, hold back, rewrite or cut off."""

    def __init__(self, visitor):
        self.sent = []
        self.held = []
        self.holds = lambda message: False
        self.rewrite = lambda message: message
        self._page = visitor.page
        self._page_side = self._server_side = None
        self._is_cut = False
        self._page.route_web_socket("**/api/socket", self._connect)

    def _connect(self, page_side):
        if self._is_cut:
            page_side.close()
            return
        self._page_side = page_side
        self._server_side = server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: self._pass_up(server_side, frame))
        server_side.on_message(lambda frame: self._pass_down(page_side, json.loads(frame)))

    def _pass_up(self, server_side, frame):
        self.sent.append(json.loads(frame))
        server_side.send(frame)

    def _pass_down(self, page_side, message):
        if self.holds(message):
            self.held.append(message)
        else:
            page_side.send(json.dumps(self.rewrite(message)))

    def release(self):
        self.holds = lambda message: False
        for message in self.held:
            self._page_side.send(json.dumps(message))

    def cut(self):
        self._is_cut = True
        self._server_side.close()
        self._page_side.close()

    def mend(self):
        self._is_cut = False
