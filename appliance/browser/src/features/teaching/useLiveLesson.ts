import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api/call";
import { explain } from "../../api/explain";
import { myFeed, useFeed } from "../../api/feeds";
import type { CoachsLesson, ProjectedLesson, PupilsLesson } from "../../api/operations.gen";
import { socket } from "../../api/socket";
import { useLoad } from "../../ui/hooks/useLoad";
import { loadServerWords } from "../../words/words";

type View = CoachsLesson | ProjectedLesson | PupilsLesson;

const RETRY_MS = 2000;
const NONE_YET = -1;

export interface Live<V> {
  view?: V;
  /** Why this person cannot see the lesson. */
  refusal?: string;
  isCurrent: boolean;
  /** For the reply to an action, which may overtake the socket. */
  take: (reply: V) => void;
}

/** Whether the server said no, rather than being away or too busy to say. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}

/** One view of a class's lesson. Each change is pushed whole, and it is read again after every gap. */
export function useLiveLesson<V extends View>(
  kind: V["t"],
  classId: string,
  read: () => Promise<V>,
): Live<V> {
  const { isCurrent: isFollowing } = useFeed(myFeed);
  const [view, setView] = useState<V>();
  const [refusal, setRefusal] = useState<string>();
  const [hasCaughtUp, setCaughtUp] = useState(false);
  const version = useRef(NONE_YET);
  // A ready lesson's question is pushed as a message, and must be readable at once.
  const hasWords = useLoad(() => loadServerWords("server-lessons").then(() => true), []).value;

  function keep(newest: V): void {
    version.current = newest.version;
    setView(newest);
    setRefusal(undefined);
    setCaughtUp(true);
  }

  function take(reply: V): void {
    if (reply.version > version.current) keep(reply);
  }

  useLayoutEffect(
    () =>
      socket.listen({
        // The server that comes back may have been restored from a backup.
        closed: () => {
          version.current = NONE_YET;
          setCaughtUp(false);
        },
        // A push may repeat a version, with news of who is here.
        received: (message) => {
          const pushed = message as V;
          if (pushed.t === kind && pushed.classId === classId && pushed.version >= version.current)
            keep(pushed);
        },
      }),
    [classId],
  );

  // Only once the feed is on, so that no change falls between the reading and the first push.
  useLayoutEffect(() => {
    if (!isFollowing || !hasWords || hasCaughtUp) return undefined;
    let isWanted = true;
    let timer: number | undefined;
    const catchUp = () =>
      read().then(take, (error) => {
        if (!isWanted) return;
        if (isRefusal(error)) setRefusal(explain(error));
        else timer = setTimeout(catchUp, RETRY_MS);
      });
    catchUp();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [classId, isFollowing, hasWords, hasCaughtUp]);

  return { view: hasWords ? view : undefined, refusal, isCurrent: isFollowing && hasCaughtUp, take };
}
