"""Visitors with accounts, made through the API."""

from itertools import count

from tests.browser.visitor import DESKTOP

PASSWORD = "castle 4 safety"
ADMIN = "head_of_club"
_numbers = count(1)


def unused_name(stem):
    return f"{stem}_{next(_numbers)}"


def add_admin(server):
    added = server.command("user", "add", ADMIN, "--role", "admin", "--password-stdin", input=PASSWORD)
    assert added.returncode == 0, added.stderr


def signed_in(visit, name, path="/", device=DESKTOP, **where):
    person = visit(device=device, **where)
    person.post("/auth/login", {"identifier": name, "password": PASSWORD})
    person.go(path)
    return person


def registered(visit, name, path="/", device=DESKTOP, **where):
    person = visit(device=device, **where)
    person.post("/auth/register", {"username": name, "password": PASSWORD})
    person.go(path)
    return person


def new_coach(visit, path=None, device=DESKTOP):
    coach, name = visit(device=device), unused_name("coach")
    coach.post("/auth/login", {"identifier": ADMIN, "password": PASSWORD})
    coach.post("/admin/users", {"username": name, "password": PASSWORD, "role": "coach"})
    coach.post("/auth/login", {"identifier": name, "password": PASSWORD})
    if path:
        coach.go(path)
    return coach
