import type { Color } from "chessops/types";
import { call } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { Game, PlayerConfig } from "../../../api/operations.gen";
import { letterOf } from "../../../rules/colors";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import type { LiveGame } from "./liveGame";

export type Commands = ReturnType<typeof commandsFor>;

/** What can be done to a game besides moving. A double tap counts once, and a refusal shows as a toast. */
export function commandsFor(live: LiveGame) {
  const { gameId } = live;
  const underWay = new Set<string>();

  async function send(name: string, request: () => Promise<Game>): Promise<void> {
    if (underWay.has(name)) return;
    underWay.add(name);
    try {
      live.accept(await request());
    } catch (error) {
      notify(explain(error));
    } finally {
      underWay.delete(name);
    }
  }

  const draw = (action: "offer" | "accept" | "decline", color: Color) =>
    call("games.draw", { gameId, action, color: letterOf(color) });

  return {
    join: (color: Color) => send("join", () => call("games.join", { gameId, color: letterOf(color) })),
    resign: (color: Color) => send("resign", () => call("games.resign", { gameId, color: letterOf(color) })),
    abort: () => send("abort", () => call("games.abort", { gameId })),
    giveTime: () => send("giveTime", () => call("games.giveTime", { gameId })),
    takeback: (action: "offer" | "accept" | "decline") =>
      send("takeback", () => call("games.takeback", { gameId, action })),
    claim: (outcome: "win" | "draw") => send("claim", () => call("games.claim", { gameId, outcome })),
    undo: (count: number, ply: number) => send("undo", () => call("games.undo", { gameId, count, ply })),
    askComputer: () => send("askComputer", () => call("games.move", { gameId, move: "cccc" })),
    rematch: (action: "offer" | "decline") =>
      send("rematch", () => call("games.rematch", { gameId, action })),
    setPlayers: (players: Record<Color, PlayerConfig>) =>
      send("setPlayers", () => call("games.setPlayers", { gameId, ...players })),
    answerDraw: (action: "accept" | "decline", color: Color) => send("answerDraw", () => draw(action, color)),
    offerDraw: (color: Color) =>
      send("offerDraw", async () => {
        const game = await draw("offer", color);
        if (game.drawOutcome === "declined") notify(t("The computer declined the draw. Play on!"));
        return game;
      }),
    agreeDraw: () =>
      send("agreeDraw", async () => {
        const game = await draw("offer", "white");
        return game.drawOutcome === "accepted" ? game : draw("accept", "black");
      }),
  };
}
