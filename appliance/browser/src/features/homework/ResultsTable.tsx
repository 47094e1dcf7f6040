import type { HomeworkDetails, PupilResults } from "../../api/operations.gen";
import { type Column, DataTable } from "../../ui/figures/DataTable";
import { t } from "../../words/words";
import { LateTag, ResultLegend, ResultSign } from "./ResultSign";

function solvedBy({ results }: PupilResults): number {
  return results.filter(({ standing }) => standing === "solved").length;
}

interface Props {
  homework: HomeworkDetails;
  onOpen: (pupil: PupilResults) => void;
}

export function ResultsTable({ homework: { tasks, pupils }, onOpen }: Props) {
  const columns: Column<PupilResults>[] = [
    {
      heading: t("Pupil"),
      cell: (pupil) => (
        <>
          <button type="button" class="pupils-name" onClick={() => onOpen(pupil)}>
            {pupil.name}
          </button>{" "}
          {pupil.results.some(({ isLate }) => isLate) && <LateTag />}
        </>
      ),
      sortBy: ({ name }) => name,
    },
    {
      heading: t("Solved", { context: "column: positions solved" }),
      cell: solvedBy,
      sortBy: solvedBy,
      isFigure: true,
    },
    ...tasks.map((_, index) => ({
      heading: `${index + 1}`,
      cell: ({ results }: PupilResults) => <ResultSign result={results[index]} />,
      isFigure: true,
    })),
  ];
  return (
    <section class="stack homework-results">
      <h2>{t("Who solved what")}</h2>
      <p class="hint">{t("This updates by itself. Tap a name to see that pupil's wrong moves.")}</p>
      <DataTable label={t("Results")} columns={columns} rows={pupils} keyOf={({ userId }) => userId} />
      <ResultLegend />
    </section>
  );
}
