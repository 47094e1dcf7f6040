import { call } from "../../api/call";
import type { Profile } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { preference } from "../../state/preference";
import { type Load, useLoad } from "../../ui/hooks/useLoad";

export type View = "moments" | "figures";

const LEAST_EXPERIENCED_RATING = 1400;

/** The view that this person last went to by their own choice. */
export const chosenView = preference("reviewView", "");

/** A provisional rating says nothing yet, as it starts in the middle of the scale. */
async function isBeginner(me?: Profile): Promise<boolean> {
  if (!me || me.role === "guest" || me.madeByClass) return true;
  const [{ ratings }, practice] = await Promise.all([
    call("players.profile", { username: me.username }),
    call("players.practice", {}),
  ]);
  return [...ratings, practice].every(
    ({ rating, provisional }) => provisional || rating < LEAST_EXPERIENCED_RATING,
  );
}

/** What a review opens on for this person. */
export function useFirstView(): Load<View> {
  const { me } = useServer();
  return useLoad(async (): Promise<View> => {
    const chosen = chosenView.value;
    if (chosen === "moments" || chosen === "figures") return chosen;
    return (await isBeginner(me)) ? "moments" : "figures";
  }, [me?.userId]);
}
