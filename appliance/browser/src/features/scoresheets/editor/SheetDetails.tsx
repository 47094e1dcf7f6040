import { useState } from "preact/hooks";
import type { SheetTags } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { TextBox } from "../../../ui/forms/TextBox";
import { sideName, t } from "../../../words/words";
import type { Draft } from "../draft";

const RESULTS: Option<NonNullable<SheetTags["result"]>>[] = [
  { value: "1-0", label: "1–0" },
  { value: "1/2-1/2", label: "½–½" },
  { value: "0-1", label: "0–1" },
  { value: "*", label: t("None", { context: "no result" }) },
];

const SIDES: Option<"w" | "b" | "">[] = [
  { value: "w", label: sideName("white") },
  { value: "b", label: sideName("black") },
  { value: "", label: t("Neither", { context: "neither White nor Black" }) },
];

/** The top of the sheet: who played, when and where, and the result. */
export function SheetDetails({ draft }: { draft: Draft }) {
  const { tags, ownSide } = draft.value.writing;
  const ownName = useServer().me?.username ?? "";
  // A calendar cannot show an old game's 1960.??.??.
  const [hasCalendar] = useState(/^(\d{4}\.\d\d\.\d\d)?$/.test(tags.date ?? ""));
  const set = (change: SheetTags) => draft.write({ tags: { ...tags, ...change } });
  const box = (name: Exclude<keyof SheetTags, "result">, label: string, kind?: "number") => (
    <TextBox label={label} kind={kind} value={tags[name] ?? ""} onChange={(text) => set({ [name]: text })} />
  );

  function chooseSide(side: "w" | "b" | ""): void {
    const nameOn = (each: string, name = "") => {
      if (each === side) return name || ownName;
      return each === ownSide && name === ownName ? "" : name;
    };
    const names = { white: nameOn("w", tags.white), black: nameOn("b", tags.black) };
    draft.write({ ownSide: side || undefined, tags: { ...tags, ...names } });
  }

  return (
    <>
      <Choice
        legend={t("I played", { context: "label of a choice: White, Black or neither" })}
        options={SIDES}
        value={ownSide ?? ""}
        onChange={chooseSide}
      />
      <div class="sheet-details">
        {box("white", t("White's name"))}
        {box("whiteElo", t("White's rating"), "number")}
        {box("black", t("Black's name"))}
        {box("blackElo", t("Black's rating"), "number")}
        {box("event", t("Event", { context: "the tournament or match of a game" }))}
        {box("round", t("Round", { context: "of a tournament" }))}
      </div>
      <div class="pair">
        {hasCalendar ? (
          <TextBox
            label={t("Date")}
            kind="date"
            value={(tags.date ?? "").replaceAll(".", "-")}
            onChange={(date) => set({ date: date.replaceAll("-", ".") })}
          />
        ) : (
          box("date", t("Date"))
        )}
        {box("site", t("Place", { context: "where a game was played" }))}
      </div>
      <Choice
        legend={t("Result")}
        options={RESULTS}
        value={tags.result ?? "*"}
        onChange={(result) => set({ result })}
      />
    </>
  );
}
