import { useEffect, useState } from "preact/hooks";
import type { Call } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { address, navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { useLoad } from "../../../ui/hooks/useLoad";
import { loadServerWords, say, t } from "../../../words/words";
import { playSound } from "../../play/sounds";
import { Notice } from "./Notice";

const CALLS_REMEMBERED = 20;

// It outlasts a reload, so that someone who has walked away is not sent back.
const answered = preference("answeredCalls", "", () => sessionStorage);

interface Props {
  call: Call;
  /** Nobody is taken from their board, or has it covered. */
  isPlaying: boolean;
}

/** Takes a person to where they are wanted, once. After that it shows the way back. */
export function Wanted({ call: { id, path, label }, isPlaying }: Props) {
  const { pathname } = useStore(address);
  const [putAwayOn, setPutAwayOn] = useState<string>();
  const words = useLoad(() => loadServerWords().then(() => say(label)), [label.english]).value;

  useEffect(() => {
    const ids = answered.value.split(" ");
    if (ids.includes(id)) return;
    answered.set([...ids.slice(-CALLS_REMEMBERED), id].join(" "));
    if (isPlaying || pathname === path) return;
    navigate(path);
    playSound("notice");
  }, [id]);

  if (!words || isPlaying || pathname === path || pathname === putAwayOn) return null;
  return (
    <Notice isIncoming onPutAway={() => setPutAwayOn(pathname)}>
      <strong class="row-words clamped">{words}</strong>
      <a class="button small primary" href={path}>
        {t("Join in", { context: "button: go to the lesson or game that is on" })}
      </a>
    </Notice>
  );
}
