import type { HomeworkDetails } from "../../api/operations.gen";
import { notify } from "../../ui/feedback/Toast";
import { t } from "../../words/words";

export interface AddingProps {
  homework: HomeworkDetails;
  onAdded: () => void;
  onClose: () => void;
}

export function tellHowMany(before: HomeworkDetails, after: HomeworkDetails): void {
  notify(
    t(
      "{count, plural, =0 {This homework has them all already.} one {Added # position.} other {Added # positions.}}",
      { count: Math.max(after.tasks.length - before.tasks.length, 0) },
    ),
  );
}
