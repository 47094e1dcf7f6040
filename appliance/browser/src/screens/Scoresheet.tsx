import { useEffect, useMemo } from "preact/hooks";
import { call, unlessMissing } from "../api/call";
import type { Scoresheet as Sheet } from "../api/operations.gen";
import type { ScreenProps } from "../app/screens";
import { ForAccounts } from "../library/LibraryPage";
import { ClosedSheet } from "../scoresheets/ClosedSheet";
import { Draft } from "../scoresheets/draft";
import { SheetEditor } from "../scoresheets/SheetEditor";
import { useStore } from "../state/store";
import { Loaded } from "../ui/states";
import { useLoad } from "../ui/useLoad";
import NotFound from "./NotFound";

export default function Scoresheet({ id }: ScreenProps) {
  return (
    <ForAccounts>
      <FetchedSheet sheetId={id} />
    </ForAccounts>
  );
}

function FetchedSheet({ sheetId }: { sheetId: string }) {
  const load = useLoad(() => unlessMissing(call("scoresheets.get", { sheetId })), [sheetId]);
  return <Loaded load={load}>{(sheet) => (sheet ? <LiveSheet sheet={sheet} /> : <NotFound />)}</Loaded>;
}

function LiveSheet({ sheet }: { sheet: Sheet }) {
  const draft = useMemo(() => new Draft(sheet), [sheet]);
  const isOpen = useStore(draft).saved.status === "open";
  useEffect(() => (isOpen ? draft.keepInStep() : undefined), [draft, isOpen]);
  return isOpen ? <SheetEditor draft={draft} /> : <ClosedSheet draft={draft} />;
}
