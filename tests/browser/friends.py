from tests.browser.visitor import DESKTOP, PHONE


def seat_friends(visit, **where):
    """Two people in one game: White at a desktop and Black on a phone."""
    white = visit(device=DESKTOP, **where)
    white.open_game(side="w")
    black = visit(f"/game/{white.game_id}", PHONE, **where)
    black.press("Play as Black")
    black.is_told("Waiting for")
    white.is_told("Your move")
    return white, black
