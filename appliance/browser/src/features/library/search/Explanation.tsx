import { parseFen } from "chessops/fen";
import type { TermMeaning } from "../../../api/operations.gen";
import { MiniBoard } from "../../../board/MiniBoard";
import { IconButton } from "../../../ui/buttons";
import { Choice } from "../../../ui/forms/Choice";
import { say, t } from "../../../words/words";
import { LIKENESSES, type Likeness, POSITION_KEYS } from "./PositionDialog";
import { type Among, readTerm, term, without, withTerm } from "./query";

interface Props {
  query: string;
  among?: Among;
  terms: TermMeaning[];
  onSearch: (query: string) => void;
}

function positionIn(text: string) {
  const { key, value = "" } = readTerm(text) ?? {};
  const likeness = POSITION_KEYS.find((each) => each === key);
  return likeness && parseFen(value).isOk ? { likeness, fen: value } : undefined;
}

/** How the server read the query, term by term. */
export function Explanation({ query, among, terms, onSearch }: Props) {
  if (terms.length === 0) return null;
  return (
    <ul class="explanation" aria-label={t("How the search was read")}>
      {terms.map(({ term: text, message }) => {
        const meaning = say(message);
        const position = positionIn(text);
        const liken = (key: Likeness) =>
          onSearch(withTerm(query, POSITION_KEYS, term(key, position?.fen ?? "")));
        return (
          <li key={text} class={position ? "with-board" : ""}>
            {position && <MiniBoard fen={position.fen} />}
            <div class="stack">
              <span class="meaning">{meaning}</span>
              {position && among !== "reference" && (
                <Choice
                  legend={t("What must match")}
                  isLegendHidden
                  options={LIKENESSES}
                  value={position.likeness}
                  onChange={liken}
                />
              )}
            </div>
            <IconButton
              icon="close"
              label={t("Remove: {meaning}", { meaning })}
              onClick={() => onSearch(without(query, text))}
            />
          </li>
        );
      })}
    </ul>
  );
}
