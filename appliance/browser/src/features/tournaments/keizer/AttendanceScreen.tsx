import { useState } from "preact/hooks";
import type { TournamentEntrant } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { useAction } from "../../../ui/hooks/useAction";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { AddPlayersDialog } from "../director/AddPlayersDialog";
import { DirectorsPage } from "../director/DirectorsPage";
import { byName, nameOf, type Tournament } from "../tournament";
import { useDraft } from "../useDraft";
import { BYES } from "../words";

type Mark = "came" | "zero" | "duty";

/** The ticks that have not been sent yet, which outlast a reload. */
interface Draft {
  marks: Record<number, Mark>;
  /** Whoever has a higher entrant id was added from this list, and so is here. */
  newAbove?: number;
}

export default function AttendanceScreen({ id }: ScreenProps) {
  return (
    <DirectorsPage id={id} title={t("Who came?")} look="with-next-step">
      {(tournament) =>
        tournament.settings.format === "keizer" && tournament.nextStage ? (
          <Attendance
            key={tournament.nextStage.number}
            tournament={tournament}
            round={tournament.nextStage.number}
          />
        ) : (
          <p>{t("No round of a ladder is waiting to be paired.")}</p>
        )
      }
    </DirectorsPage>
  );
}

function Attendance({ tournament, round }: { tournament: Tournament; round: number }) {
  const { draft, update, forget } = useDraft<Draft>(`attendance.${tournament.tournamentId}.${round}`, {
    marks: {},
  });
  const [isAdding, setAdding] = useState(false);
  const action = useAction();
  const players = byName(tournament).filter(({ withdrawn }) => !withdrawn);
  const wasTaken = (tournament.attendanceTakenFor ?? 0) >= round;

  function markOf({ entrantId, byes }: TournamentEntrant): Mark {
    const isExpected = !byes[round] && (wasTaken || entrantId > (draft.newAbove ?? Infinity));
    return draft.marks[entrantId] ?? (isExpected ? "came" : byes[round] === "duty" ? "duty" : "zero");
  }

  const marked = (mark: Mark) => players.filter((player) => markOf(player) === mark);
  const idsOf = (mark: Mark) => marked(mark).map(({ entrantId }) => entrantId);
  const mark = (some: TournamentEntrant[], as: Mark) =>
    update({
      marks: { ...draft.marks, ...Object.fromEntries(some.map(({ entrantId }) => [entrantId, as])) },
    });
  // Once the list has been sent, everyone who was not ticked has an absence.
  const saidAway = ({ byes, announced }: TournamentEntrant) =>
    wasTaken ? announced?.includes(round) : byes[round];
  const unmarked = marked("zero").filter((player) => !saidAway(player));
  const count = marked("came").length;

  function add(): void {
    update({
      newAbove: draft.newAbove ?? Math.max(0, ...tournament.entrants.map(({ entrantId }) => entrantId)),
    });
    setAdding(true);
  }

  async function pair(): Promise<void> {
    await tournament.change("tournaments.takeAttendance", {
      round,
      present: idsOf("came"),
      onDuty: idsOf("duty"),
    });
    navigate(`/tournaments/${tournament.tournamentId}?pair=${round}`, { replace: true });
    forget();
  }

  const tick = (player: TournamentEntrant, as: Mark) => (
    <Check
      key={player.entrantId}
      isChecked={markOf(player) === as}
      onChange={(isChecked) => mark([player], isChecked ? as : "zero")}
    >
      <bdi class="clamped">{nameOf(tournament, player)}</bdi>
      {as === "came" && markOf(player) === "duty" && <span class="tag">{BYES.duty}</span>}
      {as === "came" && saidAway(player) && markOf(player) === "zero" && <span class="tag">{BYES.zero}</span>}
    </Check>
  );

  return (
    <>
      <div class="button-row">
        <Button icon="check" disabled={unmarked.length === 0} onClick={() => mark(unmarked, "came")}>
          {t("Tick everyone")}
        </Button>
        <Button icon="plus" onClick={add}>
          {t("New player")}
        </Button>
      </div>
      <fieldset>
        <legend class="label">{t("Here for round {number}", { number: round })}</legend>
        <div class="pair checks">{players.map((player) => tick(player, "came"))}</div>
      </fieldset>
      {count < players.length && (
        <details class="folded">
          <summary>{BYES.duty}</summary>
          <fieldset>
            <legend class="hint">{t("Playing for the club elsewhere, or helping tonight")}</legend>
            <div class="pair checks">
              {players.filter((player) => markOf(player) !== "came").map((player) => tick(player, "duty"))}
            </div>
          </fieldset>
        </details>
      )}
      <div class="next-step">
        <Problem text={action.problem} />
        <Button
          look="primary large"
          disabled={count < 2}
          aria-busy={action.isBusy}
          onClick={() => action.run(pair)}
        >
          {count < 2
            ? t("Tick at least two players")
            : t("{count, plural, one {Pair # player} other {Pair # players}}", { count })}
        </Button>
      </div>
      {isAdding && <AddPlayersDialog tournament={tournament} onClose={() => setAdding(false)} />}
    </>
  );
}
