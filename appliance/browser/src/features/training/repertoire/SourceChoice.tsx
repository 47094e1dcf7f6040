import { Choice } from "../../../ui/forms/Choice";
import { optionsOf } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { useReferenceGames } from "../../library/reference/useReferenceGames";

export const SOURCE_NAMES = { all: t("Club games"), reference: t("Reference games") };

export type GameSource = keyof typeof SOURCE_NAMES;

/** Whose games a repertoire is set against. With no reference games there is no choice, unless it is to leave them. */
export function SourceChoice(props: { value: GameSource; onChange: (source: GameSource) => void }) {
  const hasReferenceGames = Boolean(useReferenceGames().value);
  if (!hasReferenceGames && props.value !== "reference") return null;
  return <Choice legend={t("Whose games")} isLegendHidden options={optionsOf(SOURCE_NAMES)} {...props} />;
}
