import { call, hasCode } from "../../api/call";
import { explain } from "../../api/explain";
import type { Scoresheet, SheetWriting } from "../../api/operations.gen";
import { devicePreference } from "../../state/preference";
import { Store } from "../../state/store";
import { t } from "../../words/words";
import { fingerprint, merge, saysTheSame } from "./writing";

const BEAT_MS = 3000;

interface DraftState {
  /** The sheet as the server last had it. */
  saved: Scoresheet;
  /** What this device says. */
  writing: SheetWriting;
  /** Why that is not saved yet. */
  trouble?: string;
  /** Another device's sheet, which changes the same things in another way. Saving waits for a choice. */
  rival?: Scoresheet;
}

/** Keeps one sheet in step with the server: every change is sent, and nobody's change is overwritten. */
export class Draft extends Store<DraftState> {
  /** What was sent and never answered. Finding it on the server is no conflict. */
  private unanswered = new Set<string>();
  private exchange?: Promise<void>;
  /** Changes that the server has not confirmed, kept on this device so that closing the tab loses nothing. */
  private readonly stash: Store<string>;

  constructor(sheet: Scoresheet) {
    super({ saved: sheet, writing: sheet.writing });
    this.stash = devicePreference(`scoresheet.${sheet.sheetId}`, "");
    if (!this.stash.value) return;
    const { saved, writing, unanswered } = JSON.parse(this.stash.value);
    this.unanswered = new Set(unanswered);
    this.set({ saved, writing });
    this.hear(sheet);
  }

  get isSaved(): boolean {
    return saysTheSame(this.value.writing, this.value.saved.writing) && this.unanswered.size === 0;
  }

  /** Retries and follows other devices until the returned function is called. */
  keepInStep(): () => void {
    const beat = () => (document.hidden && this.isSaved) || this.sync();
    const timer = setInterval(beat, BEAT_MS);
    addEventListener("online", beat);
    document.addEventListener("visibilitychange", beat);
    if (!this.isSaved) this.sync();
    return () => {
      clearInterval(timer);
      removeEventListener("online", beat);
      document.removeEventListener("visibilitychange", beat);
    };
  }

  write(change: Partial<SheetWriting>): void {
    this.update({ writing: { ...this.value.writing, ...change } });
    this.sync();
  }

  settle(winner: "mine" | "theirs"): void {
    const { saved, writing, rival } = this.value;
    if (!rival) return;
    const [first, second] = winner === "mine" ? [writing, rival.writing] : [rival.writing, writing];
    this.update({ saved: rival, writing: merge(saved.writing, first, second), rival: undefined });
    this.sync();
  }

  async finish(acceptLosses: boolean): Promise<void> {
    await this.sync();
    if (!this.isSaved) throw new Error(this.value.trouble ?? t("The sheet is not saved yet. Try again."));
    await this.close((sheet) => call("scoresheets.finish", { ...sheet, acceptLosses }));
  }

  async discard(): Promise<void> {
    await this.sync();
    await this.close((sheet) => call("scoresheets.discard", sheet));
  }

  /** Gives up what this device has not saved. */
  forget(): void {
    this.unanswered.clear();
    this.update({ writing: this.value.saved.writing });
  }

  private async close(send: (sheet: { sheetId: string; ifMatch: number }) => Promise<Scoresheet>) {
    const { sheetId, version } = this.value.saved;
    try {
      this.update({ saved: await send({ sheetId, ifMatch: version }) });
      this.forget();
    } catch (error) {
      const fresh = freshSheetIn(error);
      if (fresh) this.hear(fresh);
      if (!fresh || fresh.status === "open") throw error;
    }
  }

  /** One exchange at a time, so that each save names the version that the last one made. */
  private sync(): Promise<void> {
    this.exchange ??= this.talk().finally(() => {
      this.exchange = undefined;
    });
    return this.exchange;
  }

  private async talk(): Promise<void> {
    try {
      if (this.isSaved) await this.look();
      while (!this.isSaved && !this.value.rival && this.value.saved.status === "open") await this.send();
      this.update({ trouble: undefined });
    } catch (error) {
      const isCutOff = hasCode(error, "UNREACHABLE");
      if (!this.isSaved) this.update({ trouble: isCutOff ? t("There is no connection.") : explain(error) });
    }
  }

  private async look(): Promise<void> {
    const fresh = await call("scoresheets.get", { sheetId: this.value.saved.sheetId });
    if (fresh.version > this.value.saved.version) this.hear(fresh);
  }

  private async send(): Promise<void> {
    const { saved, writing } = this.value;
    this.unanswered.add(fingerprint(writing));
    this.update({});
    try {
      const reply = await call("scoresheets.save", {
        sheetId: saved.sheetId,
        ifMatch: saved.version,
        writing,
      });
      this.unanswered.clear();
      this.update({ saved: reply });
    } catch (error) {
      const fresh = freshSheetIn(error);
      if (!fresh) throw error;
      this.hear(fresh);
    }
  }

  private hear(fresh: Scoresheet): void {
    const { saved, writing } = this.value;
    const isOurOwn = this.unanswered.has(fingerprint(fresh.writing));
    const hadNothingNew = this.isSaved;
    this.unanswered.clear();
    this.set({ ...this.value, rival: undefined });
    const together = merge(saved.writing, writing, fresh.writing);
    if (hadNothingNew) this.update({ saved: fresh, writing: fresh.writing });
    else if (isOurOwn || fresh.status !== "open") this.update({ saved: fresh });
    else if (saysTheSame(together, merge(saved.writing, fresh.writing, writing)))
      this.update({ saved: fresh, writing: together });
    else this.update({ rival: fresh });
  }

  private update(change: Partial<DraftState>): void {
    this.set({ ...this.value, ...change });
    const { saved, writing } = this.value;
    this.stash.set(this.isSaved ? "" : JSON.stringify({ saved, writing, unanswered: [...this.unanswered] }));
  }
}

function freshSheetIn(error: unknown): Scoresheet | undefined {
  return hasCode(error, "VERSION_CONFLICT") ? (error.fresh as Scoresheet) : undefined;
}
