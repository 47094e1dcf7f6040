import type { StandingsRow } from "../../../api/operations.gen";
import type { Column } from "../../../ui/figures/DataTable";
import { t } from "../../../words/words";
import type { Tournament } from "../tournament";

export const SIXTHS = ["0", "1/6", "1/3", "1/2", "2/3", "5/6", "1"];

export function ladderColumns({ settings }: Tournament): Column<StandingsRow>[] {
  if (settings.format !== "keizer") return [];
  return [
    {
      heading: t("Value", { context: "column: what a player is worth in a Keizer ladder" }),
      isFigure: true,
      cell: (row) => row.ladderValue,
    },
    {
      heading: t("Games"),
      isFigure: true,
      isExtra: true,
      cell: (row) => row.rounds.filter(({ mark }) => "1=0".includes(mark)).length,
    },
  ];
}

export function LadderKey({ tournament: { settings } }: { tournament: Tournament }) {
  if (settings.format !== "keizer") return null;
  const { byeSixths = 0, dutySixths = 0, awaySixths = 0, paidAbsences = 0 } = settings.ladder;
  return (
    <p class="hint">
      {t(
        "Points are a player's own value, plus the opponent's for each win, and half of it for a draw. Values follow the ranks before the latest round, and apply to all earlier games too.",
      )}{" "}
      {t(
        "Of their own value, a bye gives {bye}, club duty {duty}, and an absence {away}, at most {count, plural, one {once} other {# times}}.",
        {
          bye: SIXTHS[byeSixths] ?? "",
          duty: SIXTHS[dutySixths] ?? "",
          away: SIXTHS[awaySixths] ?? "",
          count: paidAbsences,
        },
      )}
    </p>
  );
}
