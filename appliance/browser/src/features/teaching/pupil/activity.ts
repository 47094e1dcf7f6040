import type { ComponentChildren } from "preact";
import type { Mark } from "../../../board/marks";
import type { Step } from "../../../rules/timeline";

/** What a pupil sees and may do just now. */
export interface Activity {
  step: Step;
  marks: Mark[];
  onMove?: (uci: string) => void;
  cue: ComponentChildren;
  buttons?: ComponentChildren;
}
