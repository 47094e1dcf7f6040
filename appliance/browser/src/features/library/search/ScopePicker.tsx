import { useStore } from "../../../state/store";
import { t } from "../../../words/words";
import { pupils } from "../../accounts/names/pupils";
import { term } from "./query";

export const EVERYTHING = "all";
export const REFERENCE = "reference";

interface Props {
  scope: string;
  hasReferenceGames: boolean;
  onChange: (scope: string) => void;
}

/** Whose games to search. Each choice but `EVERYTHING` and `REFERENCE` is a search term. */
export function ScopePicker({ scope, hasReferenceGames, onChange }: Props) {
  const own = useStore(pupils);
  const offersReference = hasReferenceGames || scope === REFERENCE;
  return (
    <select
      aria-label={t("Whose games")}
      value={scope}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="mine">{t("My games")}</option>
      <option value={EVERYTHING}>{offersReference ? t("Club games") : t("All games")}</option>
      {offersReference && (
        <option value={REFERENCE}>{t("Reference", { context: "choice: the club's reference games" })}</option>
      )}
      {own.length > 0 && (
        <optgroup label={t("Pupils")}>
          <option value="pupils">{t("My pupils' games")}</option>
          {own.map(({ username, realName }) => (
            <option key={username} value={term("owner", username)}>
              {realName}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
