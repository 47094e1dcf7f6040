import type { HeadToHead, ResultCounts } from "../../api/operations.gen";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { PersonName } from "../accounts/names/PersonName";

export function Tally({ score: { wins, draws, losses } }: { score: ResultCounts }) {
  const parts = Object.entries({ won: wins, drawn: draws, lost: losses });
  const big = <span class="figure" />;
  return (
    <>
      <ul class="tally">
        <li>
          {rich("{count, plural, one {<big>#</big> won} other {<big>#</big> won}}", {
            count: wins,
            big,
            context: "games",
          })}
        </li>
        <li>
          {rich("{count, plural, one {<big>#</big> drawn} other {<big>#</big> drawn}}", {
            count: draws,
            big,
            context: "games",
          })}
        </li>
        <li>
          {rich("{count, plural, one {<big>#</big> lost} other {<big>#</big> lost}}", {
            count: losses,
            big,
            context: "games",
          })}
        </li>
      </ul>
      <div class="tally-bar">
        {parts.map(([name, games]) => (
          <span key={name} class={name} style={{ flexGrow: games }} />
        ))}
      </div>
    </>
  );
}

export function Opponents({ opponents }: { opponents: HeadToHead[] }) {
  return (
    <ul class="rows">
      {opponents.map(({ userId, name, hasProfile, bot, wins, draws, losses }) => (
        <li key={userId} class="row">
          <div class="row-words">
            <PersonName name={name} hasProfile={hasProfile} isBot={bot} />{" "}
            <span class="hint">
              {t("Won {wins, number}, drew {draws, number}, lost {losses, number}", { wins, draws, losses })}
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}
