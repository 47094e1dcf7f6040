import type { ListColumn, NewEntrant } from "../../../api/operations.gen";
import { FactList } from "../../../ui/figures/FactList";
import { t } from "../../../words/words";

const USES: Record<ListColumn["takenFor"], string> = {
  name: t("Name"),
  rating: t("Rating"),
  fide_rating: t("FIDE rating"),
  national_rating: t("National rating"),
  fide_id: t("FIDE id"),
  national_id: t("National id"),
  federation: t("Federation"),
  title: t("Title", { context: "a chess title, such as GM" }),
  birth_year: t("Year of birth"),
  sex: t("Sex"),
  club: t("Club or school"),
};

// The list's reader knows these fields' names as headings.
const DETAILS = [
  "fideRating",
  "nationalRating",
  "fideId",
  "nationalId",
  "federation",
  "title",
  "birthYear",
  "sex",
  "club",
] as const;

export const hasDetails = (person: NewEntrant) => DETAILS.some((detail) => person[detail]);

/** A list that can be edited, and read again with nothing lost. */
export function asText(people: NewEntrant[]): string {
  const details = DETAILS.filter((detail) => people.some((person) => person[detail]));
  const fields = ["name", "rating", ...details] as const;
  const rows = people.map((person) => fields.map((field) => person[field] ?? ""));
  return (details.length > 0 ? [fields, ...rows] : rows).map((row) => row.join("\t")).join("\n");
}

export function ListedPerson({ person }: { person: NewEntrant }) {
  const { title, name, rating, federation, fideId, nationalId, birthYear, club } = person;
  const sex = person.sex && (person.sex === "f" ? t("Female") : t("Male"));
  const details = [federation, fideId, nationalId, birthYear, sex, club].filter(Boolean);
  return (
    <>
      {title} {name} <span class="rating">{rating}</span>
      {details.length > 0 && <div class="hint">{details.join(" · ")}</div>}
    </>
  );
}

/** What each column of a list was taken for. */
export function ColumnsTaken({ columns }: { columns: ListColumn[] }) {
  const labelsOf = (use: string) => columns.filter((one) => one.takenFor === use).map((one) => one.label);
  const facts = columns.map(({ takenFor }) => [USES[takenFor], labelsOf(takenFor).join(" + ")]);
  return (
    <section>
      <h3>{t("The columns that were read")}</h3>
      <FactList facts={Object.fromEntries(facts)} />
    </section>
  );
}
