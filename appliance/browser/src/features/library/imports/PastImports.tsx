import { useEffect } from "preact/hooks";
import { call } from "../../../api/call";
import type { PastImport } from "../../../api/operations.gen";
import { Problem } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { ImportReport } from "./ImportReport";
import type { ImportJob } from "./importQueue";
import { openReport, PastCard } from "./PastCard";

/** The imports that the server remembers, but for those of `jobs`, which have cards of their own. */
export function PastImports({ jobs, onUndone }: { jobs: ImportJob[]; onUndone: () => void }) {
  const load = useLoad(() => call("library.pastImports", {}), []);
  useEffect(() => load.reload(), [jobs.length]);
  const hasCard = ({ importId }: PastImport) => jobs.some(({ account }) => account?.importId === importId);
  const imports = load.value?.imports.filter((past) => !hasCard(past)) ?? [];
  if (imports.length === 0) return <Problem text={load.problem} />;

  function renew(): void {
    openReport("");
    load.reload();
    onUndone();
  }

  return (
    <section class="stack" aria-label={t("Past imports")}>
      <h2>{t("Past imports")}</h2>
      {imports.map((past) => (
        <PastCard key={past.importId} past={past} report="library.importReport">
          {(done) => <ImportReport done={done} onUndone={renew} />}
        </PastCard>
      ))}
    </section>
  );
}
