import type { Color } from "chessops/types";
import { call } from "../api/call";
import { explain } from "../api/explain";
import type { Game, PlayerConfig } from "../api/operations.gen";
import { letterOf } from "../rules/colors";
import { notify } from "../ui/Toast";
import type { LiveGame } from "./liveGame";

export type Commands = ReturnType<typeof commandsFor>;

/** Everything but a move that can be done to a game. One runs at a time, and a refusal is shown as a toast. */
export function commandsFor(live: LiveGame) {
  const { gameId } = live;
  let isBusy = false;

  async function send(request: () => Promise<Game>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      live.accept(await request());
    } catch (error) {
      notify(explain(error));
    } finally {
      isBusy = false;
    }
  }

  const draw = (action: "offer" | "accept" | "decline", color: Color) =>
    call("games.draw", { gameId, action, color: letterOf(color) });

  return {
    join: (color: Color) => send(() => call("games.join", { gameId, color: letterOf(color) })),
    resign: (color: Color) => send(() => call("games.resign", { gameId, color: letterOf(color) })),
    undo: (count: number, ply: number) => send(() => call("games.undo", { gameId, count, ply })),
    askComputer: () => send(() => call("games.move", { gameId, move: "cccc" })),
    rematch: (action: "offer" | "decline") => send(() => call("games.rematch", { gameId, action })),
    setPlayers: (players: Record<Color, PlayerConfig>) =>
      send(() => call("games.setPlayers", { gameId, ...players })),
    answerDraw: (action: "accept" | "decline", color: Color) => send(() => draw(action, color)),
    offerDraw: (color: Color) =>
      send(async () => {
        const game = await draw("offer", color);
        if (game.drawOutcome === "declined") notify("The computer declined the draw. Play on!");
        return game;
      }),
    agreeDraw: () =>
      send(async () => {
        const game = await draw("offer", "white");
        return game.drawOutcome === "accepted" ? game : draw("accept", "black");
      }),
  };
}
