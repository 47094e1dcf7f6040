import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, call, hasCode } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { Analysis } from "../../../api/operations.gen";
import { useIsSeen } from "../../../ui/hooks/useIsSeen";
import { useRetryWhenOnline } from "../../../ui/hooks/useRetryWhenOnline";
import { t } from "../../../words/words";
import { useHeldStill } from "./useHeldStill";

type Effort = "glance" | "quick" | "standard" | "deep";

/** The deepest waits until it is asked for. */
const FOLLOWED_BY: Partial<Record<Effort, Effort>> = { glance: "quick", quick: "standard" };
/** A held key asks for nothing, and someone who is stepping through moves only for glances. */
const WAIT_MS: Record<Effort, number> = { glance: 100, quick: 300, standard: 0, deep: 0 };

interface Progress {
  question: string;
  /** The step that is under way, or that failed. None once the engine rests. */
  effort?: Effort;
  isAtDeepest?: boolean;
  isCutShort?: boolean;
  problem?: string;
  /** The server will not help, for the sake of fair play. */
  isRefused?: boolean;
  isUnreachable?: boolean;
}

interface Found extends Analysis {
  position: string;
  linesAsked: number;
}

/** The engine's best lines in a position: a glance, then deeper looks. With no lines wanted, it rests. */
export function useEngine(fen: string, isChess960: boolean, lines: number) {
  const variant = isChess960 ? "chess960" : "standard";
  const position = `${variant} ${fen}`;
  const question = `${position} ${lines}`;
  const start: Progress = { question, effort: lines > 0 ? "glance" : undefined };
  const [latestProgress, setProgress] = useState(start);
  const [latestFound, setFound] = useState<Found>();
  const progress = latestProgress.question === question ? latestProgress : start;
  const found = lines > 0 && latestFound?.position === position ? latestFound : undefined;
  const [shown, holdingStill] = useHeldStill(found);
  const effort = progress.problem ? undefined : progress.effort;
  const isSeen = useIsSeen();
  const underWay = useRef(Promise.resolve());

  useEffect(() => setProgress(start), [question]);

  useEffect(() => {
    if (!effort || !isSeen) return undefined;
    const leaving = new AbortController();

    const think = async () => {
      if (leaving.signal.aborted) return;
      try {
        // Hanging up stops a search. A glance is over sooner than a new connection is made.
        const signal = effort === "glance" ? undefined : leaving.signal;
        const request = { fen, variant, lines, effort, givesWay: true } as const;
        const reply = await call("analysis.evaluate", request, undefined, signal);
        if (leaving.signal.aborted) return;
        setFound((before) => deeperOf(before, { ...reply, position, linesAsked: lines }, effort));
        setProgress({ question, ...progressAfter(effort, reply) });
      } catch (error) {
        if (leaving.signal.aborted) return;
        const isRefused = error instanceof ApiError && error.status === 403;
        if (isRefused) setFound(undefined);
        const failure = { problem: explain(error), isRefused, isUnreachable: hasCode(error, "UNREACHABLE") };
        setProgress({ question, effort: isRefused ? "glance" : effort, ...failure });
      }
    };

    const timer = setTimeout(() => {
      underWay.current = underWay.current.then(think);
    }, WAIT_MS[effort]);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [question, effort, isSeen]);

  /** Looks deeper or, after a failure, again. */
  const thinkMore = () => setProgress({ question, effort: progress.effort ?? "deep" });
  useRetryWhenOnline(progress.isUnreachable === true, thinkMore);

  return {
    lines: shown?.lines.slice(0, lines),
    depth: shown?.depth,
    isThinking: effort !== undefined,
    whyItStopped: whyItStopped(progress),
    problem: progress.problem,
    isRefused: progress.isRefused,
    canThinkMore: lines > 0 && !effort && !progress.isAtDeepest,
    thinkMore,
    /** For what shows the lines. */
    holdingStill,
  };
}

function progressAfter(effort: Effort, { lines, isCutShort }: Analysis): Omit<Progress, "question"> {
  const isOver = lines[0]?.moves.length === 0;
  if (isOver) return { isAtDeepest: true };
  const next = FOLLOWED_BY[effort];
  return next ? { effort: next } : { isCutShort, isAtDeepest: effort === "deep" && !isCutShort };
}

/** In a word or two, for beside the depth. Nothing if it finished, or is still thinking. */
function whyItStopped({ isCutShort, isUnreachable, problem }: Progress): string | undefined {
  if (isCutShort) return t("server busy", { context: "why the engine rests, after its depth" });
  if (isUnreachable) return t("no connection", { context: "why the engine rests, after its depth" });
  return problem && t("stopped", { context: "why the engine rests, after its depth" });
}

function deeperOf(before: Found | undefined, now: Found, effort: Effort): Found {
  if (before?.position !== now.position || before.linesAsked < now.linesAsked) return now;
  if (before.depth && now.depth) return now.depth >= before.depth ? now : before;
  // Some engines give no depth, nor do searches that an earlier version cached.
  return effort === "glance" || now.isCutShort ? before : now;
}
