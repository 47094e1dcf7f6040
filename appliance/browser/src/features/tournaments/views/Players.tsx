import { useState } from "preact/hooks";
import type { TournamentEntrant } from "../../../api/operations.gen";
import { Button, IconButton } from "../../../ui/buttons";
import { Empty } from "../../../ui/feedback/states";
import { t } from "../../../words/words";
import { EntrantDialog } from "../director/EntrantDialog";
import { teamOf } from "../teams/league";
import { canChange, nameOf, type Tournament } from "../tournament";

export function Players({ tournament, onAdd }: { tournament: Tournament; onAdd: () => void }) {
  const [openId, setOpenId] = useState<number>();
  const { entrants } = tournament;
  const opened = entrants.find(({ entrantId }) => entrantId === openId);
  if (entrants.length === 0) {
    return (
      <Empty icon="people">
        <p>
          {t("Nobody has entered yet.")} {canChange(tournament) && t("Add a whole class, or type the names.")}
        </p>
        {canChange(tournament) && tournament.league && <Button onClick={onAdd}>{t("Add players")}</Button>}
      </Empty>
    );
  }
  return (
    <>
      {canChange(tournament) && tournament.takesEntries && (
        <Button icon="plus" onClick={onAdd}>
          {tournament.rounds.length > 0 ? t("Add a late entry") : t("Add more players")}
        </Button>
      )}
      <ul class="rows in-columns">
        {entrants.map((entrant) => (
          <li key={entrant.entrantId} class="row">
            <span class="muted start-number">{entrant.startNumber}</span>
            <span class="row-words">
              <span class="row-title">
                <span class="clipped">{nameOf(tournament, entrant)}</span>
                {entrant.rating && <span class="rating">{entrant.rating}</span>}
                {entrant.withdrawn && (
                  <span class="tag warning">
                    {t("Withdrawn", { context: "a player who has left the tournament" })}
                  </span>
                )}
              </span>
              <span class="hint clipped">{teamOf(tournament, entrant.startNumber)}</span>
              <span class="hint">{plans(tournament, entrant)}</span>
            </span>
            {canChange(tournament) && (
              <IconButton
                icon="more"
                label={t("More for {name}", { name: nameOf(tournament, entrant) })}
                onClick={() => setOpenId(entrant.entrantId)}
              />
            )}
          </li>
        ))}
      </ul>
      {opened && (
        <EntrantDialog tournament={tournament} entrant={opened} onClose={() => setOpenId(undefined)} />
      )}
    </>
  );
}

function plans({ rounds }: Tournament, { byes }: TournamentEntrant): string {
  return Object.entries(byes)
    .filter(([round, bye]) => Number(round) > rounds.length || bye !== "zero")
    .map(([round, bye]) =>
      bye === "duty"
        ? t("Club duty in round {round}", { round })
        : t(
            "{bye, select, half {Half-point bye in round {round}} full {Full-point bye in round {round}} other {Away in round {round}}}",
            { bye, round },
          ),
    )
    .join(" · ");
}
