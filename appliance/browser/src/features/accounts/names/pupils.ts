// A coach knows their pupils by their real names. Everyone else sees usernames.
import { call } from "../../../api/call";
import type { OwnPupil } from "../../../api/operations.gen";
import { session } from "../../../api/session";
import { Store, useStore } from "../../../state/store";
import { inReadersWords } from "./standIns";

/** Those of whoever is signed in. */
export const pupils = new Store<OwnPupil[]>([]);
let loadedFor: string | undefined;
let isReadByRoom = false;

export async function refreshPupils(): Promise<void> {
  const me = session.value.server?.me;
  const coachId = me?.role === "coach" || me?.role === "admin" ? me.userId : undefined;
  if (coachId !== loadedFor) pupils.set([]);
  loadedFor = coachId;
  if (!coachId) return;
  // Usernames will do until the next try.
  const reply = await call("classes.pupils", {}).catch(() => undefined);
  if (reply && coachId === loadedFor) pupils.set(reply.pupils);
}

session.subscribe(refreshPupils);

/** For the app's root, as any screen may show the names. A projector's does not: the whole room reads it. */
export function usePupilNames(isForProjector: boolean): void {
  isReadByRoom = isForProjector;
  useStore(pupils);
}

function realName(isThem: (pupil: OwnPupil) => boolean): string | undefined {
  return isReadByRoom ? undefined : pupils.value.find(isThem)?.realName;
}

export function realNameOf(userId?: string): string | undefined {
  return realName((pupil) => pupil.userId === userId);
}

/** What to call an account or a guest, where only its username is at hand. */
export function shownName(username: string): string {
  return realName((pupil) => pupil.username === username) ?? inReadersWords(username);
}
