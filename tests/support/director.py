"""A program that directs one tournament."""


class Director:
    def __init__(self, client, tournament_id):
        self.client = client
        self.id = tournament_id
        self.path = f"tournaments/{tournament_id}"

    @classmethod
    async def create(cls, client, names=(), usernames=(), **settings):
        made = await client.post("tournaments", settings={"name": "Club night", **settings})
        director = cls(client, made.ok()["tournamentId"])
        if names or usernames:
            players = [{"name": name} for name in names]
            (await director.change("POST", "entrants", players=players, usernames=list(usernames))).ok()
        return director

    @classmethod
    async def importing(cls, client, data):
        made = (await client.request("POST", "tournaments/trf", data=data)).ok()
        return cls(client, made["tournamentId"]), made["notes"]

    async def read(self, route=""):
        return (await self.client.get(f"{self.path}/{route}".rstrip("/"))).ok()

    async def change(self, method, route, *, based_on=None, key=None, **body):
        headers = {"If-Match": f'"{based_on or (await self.read())["version"]}"'}
        headers |= {"Idempotency-Key": key} if key else {}
        return await self.client.request(method, f"{self.path}/{route}".rstrip("/"), headers, json=body)

    async def boards(self):
        """The last round's, without the bye."""
        return [board for board in (await self.read())["rounds"][-1]["boards"] if "black" in board]

    async def start_round(self):
        (await self.change("POST", "rounds", boards=(await self.read("proposal"))["boards"])).ok()
        return await self.boards()

    async def enter_result(self, board, result, **options):
        return await self.change("PUT", f"boards/{board['boardId']}/result", result=result, **options)

    async def play_round(self, result="1-0"):
        for board in await self.start_round():
            if "result" not in board:
                (await self.enter_result(board, result)).ok()

    async def entrant(self, name):
        return next(entrant for entrant in (await self.read())["entrants"] if entrant["name"] == name)

    async def for_entrant(self, name, method, route, **body):
        entrant_id = (await self.entrant(name))["entrantId"]
        return await self.change(method, f"entrants/{entrant_id}/{route}", **body)

    async def points(self):
        return {row["name"]: row["points"] for row in (await self.read("standings"))["rows"]}
