import type { SheetTags, SheetWriting } from "../../api/operations.gen";
import { t } from "../../words/words";

/** Equal for two writings that say the same, whatever is left out for being empty. */
export function fingerprint({ tags, moves, ownSide }: SheetWriting): string {
  const filled = Object.entries(tags).filter(([name, text]) => text && !(name === "result" && text === "*"));
  return JSON.stringify([filled.sort(), moves, ownSide ?? null]);
}

export function saysTheSame(one: SheetWriting, other: SheetWriting): boolean {
  return fingerprint(one) === fingerprint(other);
}

/** Both devices' changes together. Where both changed the same thing, `first` has its way. */
export function merge(base: SheetWriting, first: SheetWriting, second: SheetWriting): SheetWriting {
  const pick = <T>(part: (writing: SheetWriting) => T): T =>
    String(part(first) ?? "") === String(part(base) ?? "") ? part(second) : part(first);
  const names = Object.keys({ ...first.tags, ...second.tags }) as (keyof SheetTags)[];
  return {
    tags: Object.fromEntries(names.map((name) => [name, pick(({ tags }) => tags[name])])),
    moves: pick(({ moves }) => moves),
    ownSide: pick(({ ownSide }) => ownSide),
  };
}

export function sheetTitle({ white, black }: SheetTags): string {
  return white || black ? `${white || "?"} – ${black || "?"}` : t("New scoresheet");
}
