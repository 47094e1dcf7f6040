import { IconButton } from "../../ui/buttons";
import type { IconName } from "../../ui/Icon";
import { t } from "../../words/words";

interface Props {
  canGoBack: boolean;
  canGoOn: boolean;
  onStep: (plies: number) => void;
}

/** The four buttons that step through moves. Outside a `.score`, put them in a `.steppers`. */
export function Steppers({ canGoBack, canGoOn, onStep }: Props) {
  const stepper = (icon: IconName, label: string, plies: number) => (
    <IconButton
      icon={icon}
      label={label}
      look={`step-${icon}`}
      aria-disabled={plies < 0 ? !canGoBack : !canGoOn}
      onClick={() => onStep(plies)}
    />
  );
  return (
    <>
      {stepper("first", t("Starting position"), -Infinity)}
      {stepper("previous", t("Previous move"), -1)}
      {stepper("next", t("Next move"), 1)}
      {stepper("last", t("Latest move"), Infinity)}
    </>
  );
}
