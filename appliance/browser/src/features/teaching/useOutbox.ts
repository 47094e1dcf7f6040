import { useEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../api/explain";
import { notify } from "../../ui/feedback/Toast";
import { isRefusal } from "./useLiveLesson";

const RETRY_MS = 2000;
/** The lesson has moved on, which the screen shows anyway. */
const TOO_LATE = 409;

/** Sends the newest of something, one request at a time, until the server has taken or refused it. */
class Outbox<T> {
  private unsent?: T;
  private sending?: Promise<void>;
  private timer?: number;
  private isClosed = false;

  constructor(
    private readonly send: (value: T) => Promise<unknown>,
    private readonly onChange: (unsent?: T) => void,
  ) {}

  post = (value: T): void => {
    this.hold(value);
    this.keepTrying();
  };

  /** Resolves once nothing is left to send, and rejects while the server cannot be reached. */
  flush = (): Promise<void> => {
    if (this.unsent === undefined) return Promise.resolve();
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  };

  close = (): void => {
    this.isClosed = true;
    clearTimeout(this.timer);
  };

  private hold(value?: T): void {
    this.unsent = value;
    this.onChange(value);
  }

  private keepTrying = (): void => {
    this.flush().catch(() => {
      clearTimeout(this.timer);
      if (!this.isClosed) this.timer = setTimeout(this.keepTrying, RETRY_MS);
    });
  };

  private async sendAll(): Promise<void> {
    for (let value = this.unsent; value !== undefined; value = this.unsent) {
      try {
        await this.send(value);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (error.status !== TOO_LATE) notify(explain(error));
      }
      if (this.unsent === value) this.hold(undefined);
    }
  }
}

/** For what is shown at once and must not be lost to a gap in the network. Only the first `send` is used. */
export function useOutbox<T extends object>(send: (value: T) => Promise<unknown>) {
  const [unsent, setUnsent] = useState<T>();
  const { post, flush, close } = useMemo(() => new Outbox(send, setUnsent), []);
  useEffect(() => close, []);
  return { unsent, post, flush };
}
