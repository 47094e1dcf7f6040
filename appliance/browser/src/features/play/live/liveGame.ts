import { call, hasCode } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { Game, MovePlayed, Refused, ServerMessage } from "../../../api/operations.gen";
import { type SocketListener, socket } from "../../../api/socket";
import { Store } from "../../../state/store";
import { notify } from "../../../ui/feedback/Toast";
import { loadServerWords, say, t } from "../../../words/words";
import { isOver } from "../seats";
import { afterMove } from "./afterMove";

const RESEND_AFTER_MS = 2500;
const WORTH_RESENDING = ["STORAGE_UNAVAILABLE", "RATE_LIMIT_EXCEEDED", "RESOURCE_LIMIT"];
const NO_SUCH_GAME = ["GAME_NOT_FOUND", "INVALID_REQUEST"];

export interface LiveState {
  /** The newest state that the server has told us. */
  game?: Game;
  /** The `performance.now()` at which `game` arrived, from which its clocks and countdowns run. */
  receivedAt: number;
  /** Our moves that follow `game.moves` on the board, and that the server has not yet said it has stored. */
  unconfirmed: string[];
  /** Whether the socket is up and has answered our `watch`, so that no change can be missed. */
  isCurrent: boolean;
  /** Whether the first unconfirmed move has waited long enough to be sent again. */
  isDelayed: boolean;
  isMissing?: boolean;
  problem?: string;
}

/** Keeps one game in step with the server. */
export class LiveGame implements SocketListener {
  readonly state = new Store<LiveState>({
    receivedAt: 0,
    unconfirmed: [],
    isCurrent: false,
    isDelayed: false,
  });
  private resendTimer?: number;
  /** When this page saw the present turn begin. A page opened in the middle of a turn did not. */
  private turnBeganAt?: number;
  /** By ply, so that a move sent again reports the same time. */
  private readonly thinkMs = new Map<number, number | undefined>();

  constructor(readonly gameId: string) {}

  private get hasStrandedMove(): boolean {
    const { unconfirmed, isCurrent, isDelayed } = this.state.value;
    return unconfirmed.length > 0 && (!isCurrent || isDelayed);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.load();
    const stopListening = socket.listen(this);
    const askBeforeLeaving = (event: Event) => {
      if (this.hasStrandedMove) event.preventDefault();
    };
    addEventListener("beforeunload", askBeforeLeaving);
    return () => {
      removeEventListener("beforeunload", askBeforeLeaving);
      if (this.hasStrandedMove) notify(t("Your last move may not be saved. Open the game again to check."));
      clearTimeout(this.resendTimer);
      socket.send({ t: "unwatch", gameId: this.gameId });
      stopListening();
    };
  }

  /** Asks over HTTP, which draws the board without waiting for the socket. */
  async load(): Promise<void> {
    this.update({ problem: undefined });
    try {
      this.accept(await call("games.get", { gameId: this.gameId }));
    } catch (error) {
      const isMissing = hasCode(error, ...NO_SUCH_GAME);
      this.update({ isMissing, problem: explain(error) });
    }
  }

  play(move: string): void {
    const { game, unconfirmed } = this.state.value;
    if (!game) return;
    const now = performance.now();
    const ply = game.moves.length + unconfirmed.length + 1;
    this.thinkMs.set(ply, this.turnBeganAt === undefined ? undefined : Math.round(now - this.turnBeganAt));
    this.turnBeganAt = now;
    this.update({ unconfirmed: [...unconfirmed, move] });
    if (unconfirmed.length === 0) this.sendNextMove();
  }

  /** Takes a state from an HTTP reply. The socket may have overtaken it, even with news of the same version. */
  accept(game: Game): void {
    if (game.version > (this.state.value.game?.version ?? -1)) this.take(game);
  }

  private take(game: Game): void {
    const { game: known, unconfirmed } = this.state.value;
    const remaining = known ? stillUnconfirmed(known, unconfirmed, game) : [];
    const receivedAt = performance.now();
    const hasClockStarted = known && game.clock?.running && !known.clock?.running;
    const hasBoardChanged =
      known && game.moves.length + remaining.length !== known.moves.length + unconfirmed.length;
    if (hasClockStarted || hasBoardChanged) this.turnBeganAt = receivedAt;
    const hasSettledMove = remaining.length < unconfirmed.length;
    this.update({ game, receivedAt, unconfirmed: remaining });
    if (hasSettledMove) this.update({ isDelayed: false });
    // A move that waited out an outage must not wait for the next resend with its clock running.
    if (hasSettledMove || hasClockStarted) this.sendNextMove();
  }

  opened(): void {
    this.watch();
  }

  closed(): void {
    this.update({ isCurrent: false });
  }

  received(message: ServerMessage): void {
    if (message.t === "game" && message.game.gameId === this.gameId) this.receiveGame(message.game);
    if (message.t === "move" && message.gameId === this.gameId) this.receiveMove(message);
    if (message.t === "error" && message.gameId === this.gameId) this.receiveError(message);
  }

  private watch(): void {
    this.update({ isCurrent: false });
    socket.send({ t: "watch", gameId: this.gameId });
  }

  private receiveGame(game: Game): void {
    const { game: known, isCurrent } = this.state.value;
    // The answer to `watch` counts even if it is older, as it is after the server is restored from a backup.
    if (!isCurrent || game.version >= (known?.version ?? 0)) this.take(game);
    if (isCurrent) return;
    this.update({ isCurrent: true });
    this.sendNextMove();
  }

  private receiveMove(message: MovePlayed): void {
    const { game, receivedAt } = this.state.value;
    if (game && message.version <= game.version) return;
    if (game && message.ply === game.moves.length + 1)
      this.take(afterMove(game, performance.now() - receivedAt, message));
    else this.watch();
  }

  private receiveError({ code, message }: Refused): void {
    const { isCurrent, unconfirmed } = this.state.value;
    if (NO_SUCH_GAME.includes(code) && !isCurrent) {
      this.update({ isMissing: true });
    } else if (!isCurrent) {
      this.repeatLater(() => this.watch());
    } else if (unconfirmed.length > 0 && !WORTH_RESENDING.includes(code)) {
      this.update({ unconfirmed: [], isDelayed: false });
      loadServerWords().then(() => notify(t("Your move was not played. {reason}", { reason: say(message) })));
    }
  }

  private sendNextMove(): void {
    clearTimeout(this.resendTimer);
    const { game, unconfirmed, isCurrent } = this.state.value;
    const [move] = unconfirmed;
    if (!game || !move || !isCurrent) return;
    const ply = game.moves.length + 1;
    socket.send({ t: "move", gameId: this.gameId, ply, move, thinkMs: this.thinkMs.get(ply) });
    this.repeatLater(() => {
      this.update({ isDelayed: this.state.value.unconfirmed.length > 0 });
      this.sendNextMove();
    });
  }

  private repeatLater(repeat: () => void): void {
    clearTimeout(this.resendTimer);
    this.resendTimer = setTimeout(repeat, RESEND_AFTER_MS);
  }

  private update(change: Partial<LiveState>): void {
    this.state.set({ ...this.state.value, ...change });
  }
}

/** Our moves that still lie ahead of the new state. If the game went another way, none do. */
function stillUnconfirmed(known: Game, unconfirmed: string[], game: Game): string[] {
  const shown = [...known.moves, ...unconfirmed];
  const isOnOurLine =
    game.moves.length >= known.moves.length && game.moves.every((move, ply) => move === shown[ply]);
  return isOnOurLine && !isOver(game) ? shown.slice(game.moves.length) : [];
}
