import { type ApiError, call, unlessMissing } from "../../api/call";
import { explain } from "../../api/explain";
import type { MiniGameState, ServerMessage, ShownMiniGame } from "../../api/operations.gen";
import { socket } from "../../api/socket";
import { Store } from "../../state/store";
import { notify } from "../../ui/feedback/Toast";
import { t } from "../../words/words";

const TICK_MS = 1000;

export interface Live {
  /** Null if there is no such game for this reader. */
  shown?: ShownMiniGame | null;
  /** Drawn at once, and sent until the server confirms or refuses it. */
  unconfirmed?: { ply: number; move: string };
  /** That move has been sent, and not got through. */
  isDelayed?: boolean;
  /** Why the game could not be read. */
  problem?: string;
}

/** A mini-game, kept in step with the server. Its players are told of each change, and a coach asks. */
export class LiveMiniGame {
  readonly state = new Store<Live>({});
  private statesHeard = 0;
  private isStale = true;
  private isLoading = false;
  private isSending = false;

  constructor(
    private readonly miniGameId: string,
    private readonly userId?: string,
  ) {}

  /** Returns the function that stops it. */
  start(): () => void {
    const stopListening = socket.listen({ received: (message) => this.hear(message) });
    const timer = setInterval(() => this.tick(), TICK_MS);
    this.load();
    return () => {
      stopListening();
      clearInterval(timer);
      if (this.state.value.isDelayed)
        notify(t("Your last move may not be saved. Open the game again to check."));
    };
  }

  play(move: string): void {
    const { shown, unconfirmed } = this.state.value;
    if (!shown || unconfirmed) return;
    this.update({ unconfirmed: { ply: shown.state.moves.length + 1, move } });
    this.send();
  }

  async resign(): Promise<void> {
    this.takeIfNewer(await call("minigames.resign", { miniGameId: this.miniGameId }));
  }

  async load(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    this.isStale = false;
    const heardBefore = this.statesHeard;
    try {
      const shown = await unlessMissing(call("minigames.get", { miniGameId: this.miniGameId }));
      const isOvertaken = this.statesHeard !== heardBefore;
      // Otherwise it counts even with a lower version, which may follow a restore from a backup.
      if (!isOvertaken || !this.state.value.shown) this.show(shown);
      else if (shown) this.takeIfNewer(shown.state);
      this.update({ problem: undefined });
    } catch (error) {
      this.isStale = true;
      this.update({ problem: explain(error) });
    }
    this.isLoading = false;
  }

  private hear(message: ServerMessage): void {
    if (message.t === "miniGame" && message.miniGameId === this.miniGameId) this.takeIfNewer(message);
    // `me` is the first word of a new connection, and from then on no change is missed.
    if (message.t === "me" && !this.state.value.shown?.state.ending) {
      this.isStale = true;
      this.load();
    }
  }

  private tick(): void {
    const game = this.state.value.shown?.state;
    const isWatching = game && !game.ending && game.whiteId !== this.userId && game.blackId !== this.userId;
    if (this.isStale || (isWatching && !document.hidden)) this.load();
    this.send();
  }

  private async send(): Promise<void> {
    const { unconfirmed } = this.state.value;
    if (!unconfirmed || this.isSending) return;
    this.isSending = true;
    try {
      this.takeIfNewer(await call("minigames.move", { miniGameId: this.miniGameId, ...unconfirmed }));
    } catch (error) {
      if (this.state.value.unconfirmed === unconfirmed) this.moveFailed(error as ApiError);
    }
    this.isSending = false;
    if (this.state.value.unconfirmed !== unconfirmed) this.send();
  }

  private moveFailed(error: ApiError): void {
    const mayPass = error.code === "UNREACHABLE" || error.status === 429 || error.status >= 500;
    if (mayPass) {
      this.update({ isDelayed: true });
      return;
    }
    notify(explain(error));
    this.isStale = true;
    this.update({ unconfirmed: undefined, isDelayed: false });
  }

  private takeIfNewer(state: MiniGameState): void {
    const { shown } = this.state.value;
    this.statesHeard += 1;
    if (!shown) this.isStale = true;
    else if (state.version >= shown.state.version) this.show({ ...shown, state });
  }

  private show(shown: ShownMiniGame | null): void {
    const { unconfirmed } = this.state.value;
    const isStillDue = shown && !shown.state.ending && unconfirmed?.ply === shown.state.moves.length + 1;
    this.update(isStillDue ? { shown } : { shown, unconfirmed: undefined, isDelayed: false });
  }

  private update(news: Live): void {
    this.state.set({ ...this.state.value, ...news });
  }
}
