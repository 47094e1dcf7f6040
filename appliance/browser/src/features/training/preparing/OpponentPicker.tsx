import { call } from "../../../api/call";
import type { NameCount } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { withQuery } from "../../../state/router";
import { useKeptState } from "../../../state/useKeptState";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { TextBox } from "../../../ui/forms/TextBox";
import { useLoad } from "../../../ui/hooks/useLoad";
import { useSettled } from "../../../ui/hooks/useSettled";
import { Icon } from "../../../ui/Icon";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { useReferenceGames } from "../../library/reference/useReferenceGames";
import { type GameSource, SOURCE_NAMES } from "../repertoire/SourceChoice";

const LONGEST_NAME = 100;
/** As many as the server gives. */
const MOST_NAMES = 10;

/** Finds one person by the beginnings of their names. */
export function OpponentPicker() {
  const [text, setText] = useKeptState("name", "");
  const prefix = useSettled(text.trim().slice(0, LONGEST_NAME), 250);
  const lacksReferenceGames = useReferenceGames().value === 0;
  const isAdmin = useServer().me?.role === "admin";
  return (
    <>
      <p class="muted">
        {t("See which openings your next opponent plays, and where you have no answer yet.")}
      </p>
      <TextBox label={t("Their name", { context: "one opponent" })} value={text} onChange={setText} />
      {prefix && <Suggestions prefix={prefix} />}
      {lacksReferenceGames && isAdmin && (
        <p class="hint">
          {rich("<link>Add reference games</link>, and players from outside the club can be found too.", {
            link: <a href="/admin/reference" />,
          })}
        </p>
      )}
    </>
  );
}

function useNames(prefix: string, among: "library" | "reference") {
  return useLoad(async () => (await call("library.names", { prefix, among })).names, [prefix]);
}

/** The two lists load apart, so that the club's players are found even if the reference games are damaged. */
function Suggestions({ prefix }: { prefix: string }) {
  const inClub = useNames(prefix, "library");
  const inReference = useNames(prefix, "reference");
  if (inClub.value?.length === 0 && inReference.value?.length === 0)
    return <Empty icon="search">{t("No games have a player of that name. Try the surname alone.")}</Empty>;
  return (
    <Loaded load={inClub}>
      {(clubNames) => (
        <>
          <Names among="all" names={clubNames} />
          <Loaded load={inReference}>{(names) => <Names among="reference" names={names} />}</Loaded>
        </>
      )}
    </Loaded>
  );
}

function Names({ among, names }: { among: GameSource; names: NameCount[] }) {
  if (names.length === 0) return null;
  return (
    <>
      <h2>{SOURCE_NAMES[among]}</h2>
      <ul class="rows" aria-label={SOURCE_NAMES[among]}>
        {names.map(({ name, games }) => (
          <li key={name} class="prepared-line">
            <a href={withQuery("/learn/prepare", { player: name, among })}>
              <span class="row-words">
                <strong class="clipped">{name}</strong>{" "}
                <span class="hint">
                  {t("{count, plural, one {# game} other {# games}}", { count: games })}
                </span>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      {names.length === MOST_NAMES && (
        <p class="hint">{t("Not here? Type more of their name.", { context: "one opponent" })}</p>
      )}
    </>
  );
}
