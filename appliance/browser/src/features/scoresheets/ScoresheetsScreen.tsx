import { call } from "../../api/call";
import type { SheetSummary } from "../../api/operations.gen";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { LinkCard } from "../../ui/LinkCard";
import { moment } from "../../words/formats";
import { t } from "../../words/words";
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
              {t(
                "Played on a wooden board? Type in your scoresheet, or play it through, and the computer reviews it.",
              )}
            </p>
            <NewSheetButton isPrimary />
          </Empty>
        ) : (
          <>
            <div class="heading">
              <h2>{t("Not finished yet")}</h2>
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
    isReopened && t("Being corrected", { context: "a scoresheet's state" }),
    tags.event,
    t("{count, plural, one {# move} other {# moves}}", { count: Math.ceil(plies / 2) }),
    moment(changedAt),
  ];
  return (
    <LinkCard href={`/scoresheets/${sheetId}`} icon="pencil" title={sheetTitle(tags)}>
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </LinkCard>
  );
}
