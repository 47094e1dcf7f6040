import { call } from "../../api/call";
import type { SheetSummary } from "../../api/operations.gen";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { LinkCard } from "../../ui/LinkCard";
import { count, moment } from "../../words/formats";
import { LibraryPage } from "../library/LibraryPage";
import { NewSheetButton } from "./NewSheetButton";
import { sheetTitle } from "./writing";

export default function ScoresheetsScreen() {
  return (
    <LibraryPage>
      <Drafts />
    </LibraryPage>
  );
}

function Drafts() {
  const load = useLoad(() => call("scoresheets.list", {}), []);
  return (
    <Loaded load={load}>
      {({ sheets }) =>
        sheets.length === 0 ? (
          <Empty icon="pencil">
            <p>
              Played on a wooden board? Type in your scoresheet, or play it through, and the computer reviews
              it.
            </p>
            <NewSheetButton isPrimary />
          </Empty>
        ) : (
          <>
            <div class="heading">
              <h2>Not finished yet</h2>
              <NewSheetButton isPrimary />
            </div>
            {sheets.map((sheet) => (
              <DraftLink key={sheet.sheetId} sheet={sheet} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}

function DraftLink({ sheet: { sheetId, tags, plies, isReopened, changedAt } }: { sheet: SheetSummary }) {
  const facts = [
    isReopened && "Being corrected",
    tags.event,
    count(Math.ceil(plies / 2), "move"),
    moment(changedAt),
  ];
  return (
    <LinkCard href={`/scoresheets/${sheetId}`} icon="pencil" title={sheetTitle(tags)}>
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </LinkCard>
  );
}
