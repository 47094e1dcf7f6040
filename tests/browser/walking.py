"""Walking through screens in the made-up language, and things with Cyrillic names to put on them."""

import os
import re
import time

from tests.browser.reading import read, start_reading
from tests.support.features.training import BACK_RANK

MADE_UP = "en-XA"
LANGUAGE = os.environ.get("WALK_IN", MADE_UP)
IN_EVERY_LANGUAGE = {"Rookhall", "GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"}

_FOLLOW_LINK = "address => { history.pushState(null, '', address); dispatchEvent(new Event('popstate')); }"
_SEND = """async ([method, path, body]) => {
    const isFile = typeof body === "string";
    const headers = {"Content-Type": isFile ? "text/plain" : "application/json"};
    if (body.ifMatch !== undefined) headers["If-Match"] = body.ifMatch;
    const text = isFile ? body : JSON.stringify({...body, ifMatch: undefined});
    const reply = await fetch(path, {method, headers, body: text});
    if (!reply.ok) throw new Error(await reply.text());
    await reply.text();
}"""


class Walk:
    """Gathers what is untranslated or does not fit, from the next page that the visitor loads."""

    def __init__(self, visitor):
        self.visitor, self.faults = visitor, {}
        send(visitor, "PUT", "/auth/me/language", {"language": LANGUAGE})
        start_reading(visitor)

    def follow_link(self, address):
        self.visitor.page.evaluate(_FOLLOW_LINK, address)

    def look(self, name):
        texts, misfits = read(self.visitor, f"{LANGUAGE} {name}")
        untranslated = plain_words(texts) - IN_EVERY_LANGUAGE if LANGUAGE == MADE_UP else set()
        if found := sorted(untranslated) + misfits:
            self.faults[name] = found

    def look_at_each_tab(self, name):
        self.look(name)
        for number, tab in enumerate(self.visitor.page.locator("[role=tab]").all()[1:], 2):
            tab.dispatch_event("click")
            self.look(f"{name} tab {number}")

    def check(self, *other_walks):
        faults = [fault for walk in (self, *other_walks) for fault in walk.faults.items()]
        assert not faults, "\n".join(f"{name}: {found}" for name, found in faults)


def wait_until(visitor, path, is_ready):
    """For the server's work in the background, which no screen follows."""
    deadline = time.monotonic() + 30
    while not is_ready(reply := visitor.get(path)):
        assert time.monotonic() < deadline, reply
        visitor.page.wait_for_timeout(50)


def send(visitor, method, path, body):
    visitor.page.evaluate(_SEND, [method, f"/api{path}", body])


def class_with_homework(coach, language):
    class_id = coach.post("/classes", {"name": "Класс"})["classId"]
    send(coach, "PUT", f"/classes/{class_id}/language", {"language": language})
    cards = coach.post(f"/classes/{class_id}/pupils", {"names": ["Анна", "Борис"]})["cards"]
    homework_id = coach.post("/homework", {"classId": class_id, "title": "Мат"})["summary"]["homeworkId"]
    coach.post(f"/homework/{homework_id}/tasks", {"fen": BACK_RANK})
    return class_id, cards, homework_id


def plain_words(texts):
    """Runs of unaccented letters that are no move, address or username."""
    return {
        word for text in texts for word in re.findall(r"(?<![\w/.:@-])[A-Za-z]{2,}(?![\w/:@-]|\.\w)", text)
    }


def changer_of(director, path):
    def change(method, part, body):
        send(director, method, f"{path}/{part}", body | {"ifMatch": director.get(path)["version"]})

    return change


def tournament_in_round_two(director):
    path = "/tournaments/" + director.post("/tournaments", {"settings": {"name": "Кубок"}})["tournamentId"]

    change = changer_of(director, path)

    change(
        "POST",
        "entrants",
        {"players": [{"name": name} for name in ("Лида", "Глеб", "Дина", "Илья", "Жанна")]},
    )
    change("POST", "rounds", {"boards": [{"white": 1, "black": 2}, {"white": 3, "black": 4}, {"white": 5}]})
    for board, result in zip(director.get(path)["rounds"][0]["boards"], ("1-0", "1/2-1/2"), strict=False):
        change("PUT", f"boards/{board['boardId']}/result", {"result": result})
    change("POST", "rounds", {"boards": [{"white": 5, "black": 1}, {"white": 2, "black": 3}, {"white": 4}]})
    return path
