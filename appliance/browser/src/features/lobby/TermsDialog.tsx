import { useState } from "preact/hooks";
import type { SeekRequest } from "../../api/operations.gen";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Check } from "../../ui/forms/Check";
import { Choice } from "../../ui/forms/Choice";
import { t } from "../../words/words";
import { ClockPicker } from "../play/clock/ClockPicker";
import { DEFAULT_CONTROL, hasOdds } from "../play/clock/timeControl";
import { SIDES } from "../play/new-game/sides";
import { canBeRated } from "./terms";

interface Props {
  title: string;
  submitLabel: string;
  /** Guests cannot play rated games. */
  offersRated: boolean;
  initial?: SeekRequest;
  onSubmit: (terms: SeekRequest) => Promise<unknown>;
  onClose: () => void;
}

/** Asks what a game is to be played on. */
export function TermsDialog({ offersRated, initial, onSubmit, ...dialog }: Props) {
  const [terms, setTerms] = useState<SeekRequest>(initial ?? { clock: DEFAULT_CONTROL });
  const change = (part: SeekRequest) => setTerms({ ...terms, ...part });
  const rated = canBeRated(terms) && terms.rated;
  // With time odds, a colour is a clock, so it cannot be left to chance.
  const needsColor = hasOdds(terms.clock);
  const color = terms.color ?? (needsColor ? "w" : undefined);
  return (
    <Confirm {...dialog} onSubmit={() => onSubmit({ ...terms, color, rated })}>
      <ClockPicker value={terms.clock} onChange={(clock) => change({ clock })} />
      <Choice
        legend={t("Your colour")}
        options={SIDES.filter(({ value }) => !needsColor || value !== "random")}
        value={color ?? "random"}
        onChange={(side) => change({ color: side === "random" ? undefined : side })}
      />
      <TermsChecks terms={terms} offersRated={offersRated} onChange={change} />
    </Confirm>
  );
}

interface ChecksProps {
  terms: SeekRequest;
  offersRated: boolean;
  onChange: (part: SeekRequest) => void;
}

export function TermsChecks({ terms, offersRated, onChange }: ChecksProps) {
  const isRateable = canBeRated(terms);
  const rated = isRateable && terms.rated;
  return (
    <div>
      <Check
        isChecked={terms.variant === "chess960"}
        onChange={(isShuffled) => onChange({ variant: isShuffled ? "chess960" : undefined })}
      >
        {t("Chess960: shuffle the back row")}
      </Check>
      {offersRated && (
        <Check isChecked={Boolean(rated)} isDisabled={!isRateable} onChange={(rated) => onChange({ rated })}>
          {isRateable ? t("Rated: it counts for ratings") : t("Rated needs standard chess and equal clocks")}
        </Check>
      )}
    </div>
  );
}
