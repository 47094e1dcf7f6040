import type { ComponentChildren } from "preact";
import { IconButton } from "../../../ui/buttons";
import { t } from "../../../words/words";

interface Props {
  /** Whether somebody waits for this person, as opposed to the other way round. */
  isIncoming?: boolean;
  onPutAway: () => void;
  children: ComponentChildren;
}

/** One of the `.notices`. Putting it away answers nothing. */
export function Notice({ isIncoming, onPutAway, children }: Props) {
  return (
    <div class={`notice ${isIncoming ? "incoming" : ""}`}>
      {children}
      <IconButton
        icon="close"
        label={t("Put away", { context: "button: hide a notice" })}
        onClick={onPutAway}
      />
    </div>
  );
}
