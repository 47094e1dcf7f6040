import { useEffect } from "preact/hooks";
import { call } from "../../../api/call";
import { ShowMore } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { moment } from "../../../words/formats";
import { say, t } from "../../../words/words";
import { inReadersWords } from "../../accounts/names/standIns";
import type { Tournament } from "../tournament";

export function History({ tournament: { tournamentId, version } }: { tournament: Tournament }) {
  const load = usePages((cursor) => call("tournaments.history", { tournamentId, cursor }), [tournamentId]);
  useEffect(() => {
    if (load.value) load.reload();
  }, [version]);
  return (
    <Loaded load={load}>
      {(pages) => (
        <>
          <ol class="rows">
            {pages
              .flatMap((page) => page.lines)
              .map((line) => (
                <li key={line.version} class="row">
                  <span class="row-words history-entry">
                    {say(line.message)}
                    <span class="hint">
                      {line.by ? inReadersWords(line.by) : "Rookhall"} · {moment(line.at)}
                    </span>
                  </span>
                </li>
              ))}
          </ol>
          <ShowMore label={t("Show earlier", { context: "entries in a history" })} onClick={load.showMore} />
        </>
      )}
    </Loaded>
  );
}
