import { useEffect, useState } from "preact/hooks";
import type { Call } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { address, navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { useLoad } from "../../../ui/hooks/useLoad";
import { loadWordsOf, say, t } from "../../../words/words";
import { isAtOwnClock } from "../../play/ownClock";
import { playSound } from "../../play/sounds";
import { Notice } from "./Notice";

const CALLS_REMEMBERED = 20;

// It outlasts a reload, so that someone who has walked away is not sent back.
const answered = preference("answeredCalls", "", () => sessionStorage);

interface Props {
  /** The most pressing first. */
  calls: Call[];
  /** Of the games of chess that the person is playing. */
  gameIds: string[];
}

/** Takes a person to where they are wanted, once. After that it shows the way back. */
export function Wanted({ calls, gameIds }: Props) {
  const { pathname } = useStore(address);
  const ids = calls.map(({ id }) => id);
  const hasClockToMind = useStore(isAtOwnClock);
  const isPlaying =
    hasClockToMind ||
    gameIds.some((gameId) => pathname === `/game/${gameId}`) ||
    calls.some(({ isGame, path }) => isGame && path === pathname);

  // A call that comes during a game is spent, or it would hide the result as soon as there was one.
  useEffect(() => {
    const known = answered.value.split(" ");
    const fresh = calls.find(({ id }) => !known.includes(id));
    if (!fresh) return;
    const past = known.filter((id) => !ids.includes(id)).slice(-CALLS_REMEMBERED);
    answered.set([...past, ...ids].join(" "));
    if (pathname === fresh.path || (isPlaying && !fresh.isGame)) return;
    navigate(fresh.path);
    playSound("notice");
  }, [ids.join()]);

  const [first] = calls;
  return first && !isPlaying ? <WayBack key={first.id} call={first} pathname={pathname} /> : null;
}

function WayBack({ call: { path, label, isGame }, pathname }: { call: Call; pathname: string }) {
  const [putAwayOn, setPutAwayOn] = useState<string>();
  const load = () => loadWordsOf(JSON.stringify(label), isGame ? "minigames" : "teaching");
  const words = useLoad(() => load().then(() => say(label)), [label.english]).value;
  if (!words || pathname === path || pathname === putAwayOn) return null;
  return (
    <Notice isIncoming onPutAway={() => setPutAwayOn(pathname)}>
      <strong class="row-words clamped">{words}</strong>
      <a class="button small primary" href={path}>
        {t("Join in", { context: "button: go to the lesson or game that is on" })}
      </a>
    </Notice>
  );
}
