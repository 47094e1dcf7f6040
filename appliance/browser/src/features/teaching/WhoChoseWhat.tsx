import type { ComponentChildren } from "preact";
import { t } from "../../words/words";

export interface Choice {
  move: string;
  san: string;
  names: string[];
}

/** Folded away, in case the room can see this screen. */
export function WhoChoseWhat({ choices, children }: { choices: Choice[]; children?: ComponentChildren }) {
  return (
    <details class="folded">
      <summary>{t("Who chose what")}</summary>
      {choices.map(({ move, san, names }) => (
        <p key={move}>{t("{move, move}: {names, list}", { move: san, names })}</p>
      ))}
      {children}
    </details>
  );
}
