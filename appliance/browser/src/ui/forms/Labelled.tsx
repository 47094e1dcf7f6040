import type { ComponentChildren } from "preact";
import { t } from "../../words/words";
import { Problem } from "../feedback/states";

interface Props {
  /** Of the control inside. Its hint or problem has the id `ID-note`. */
  id: string;
  label: string;
  hint?: string;
  problem?: string;
  isOptional?: boolean;
  children: ComponentChildren;
}

/** A control with its label above and a note below. */
export function Labelled({ id, label, hint, problem, isOptional, children }: Props) {
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
        {isOptional && <span class="muted"> {t("(optional)")}</span>}
      </label>
      {children}
      <div id={`${id}-note`} class="field-note">
        {problem ? <Problem text={problem} /> : hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}
