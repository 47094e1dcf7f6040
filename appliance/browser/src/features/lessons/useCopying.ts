import { callOnce } from "../../api/call";
import { navigate } from "../../state/router";
import { notify } from "../../ui/feedback/Toast";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { lessonPath } from "./paths";

/** Makes a lesson of one's own from any other, and opens it. */
export function useCopying(lessonId: string): () => void {
  const action = useAction();
  async function copy(): Promise<void> {
    const made = await callOnce("lessons.copy", { lessonId });
    notify(t("This is your own copy to change."));
    navigate(lessonPath(made.lessonId));
  }
  return () => action.run(() => attempt(copy()));
}
