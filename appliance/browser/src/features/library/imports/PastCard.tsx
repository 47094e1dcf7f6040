import type { ComponentChildren } from "preact";
import { call } from "../../../api/call";
import type { ImportDone, PastImport } from "../../../api/operations.gen";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Loaded, Problem } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { moment } from "../../../words/formats";
import { t } from "../../../words/words";
import { Tally, whyStopped } from "./ImportReport";

const UNNAMED = t("Games");

export const openReport = (report: string) => changeSearch({ report }, { replace: true });

interface Props {
  past: PastImport;
  report: "library.importReport" | "reference.importReport";
  /** What is happening to it now. It has no report to show meanwhile. */
  activity?: string;
  /** Stands in the heading. */
  action?: ComponentChildren;
  /** The rest of its report. */
  children: (done: ImportDone) => ComponentChildren;
}

/** An import that the server remembers. */
export function PastCard(props: Props) {
  const { past, activity, action } = props;
  const { importId, name = UNNAMED, startedAt, imported, refused, stopped } = past;
  const isOpen = useStore(address).searchParams.get("report") === importId && !activity;
  const facts = [
    moment(startedAt),
    t("{games, number} imported", { games: imported }),
    refused > 0 && t("{games, number} refused", { games: refused }),
    activity ?? (stopped && t("not finished", { context: "an import" })),
  ];
  return (
    <section class="card stack import-card" aria-label={name}>
      <div class="heading">
        <div class="row-words">
          <strong class="clipped">{name}</strong>
          <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
        </div>
        {!activity && (
          <Button look="small" aria-expanded={isOpen} onClick={() => openReport(isOpen ? "" : importId)}>
            {t("Report", { context: "button: show an import's report" })}
          </Button>
        )}
        {action}
      </div>
      {isOpen && <FetchedReport {...props} />}
    </section>
  );
}

function FetchedReport({ past: { importId }, report, children }: Props) {
  const load = useLoad(() => call(report, { importId }), [importId]);
  return (
    <Loaded load={load}>
      {(done) => (
        <>
          <Tally account={done} />
          <Problem text={whyStopped(done)} />
          {children(done)}
        </>
      )}
    </Loaded>
  );
}
