import { call } from "../../api/call";
import type { Worksheet } from "../../api/operations.gen";
import { preference } from "../../state/preference";
import { Button } from "../../ui/buttons";
import { Select } from "../../ui/forms/Select";
import { attempt } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { loadWordsOf, t } from "../../words/words";
import { THEMES } from "../puzzles/themes";
import { useChoice, WorksheetPage } from "./WorksheetPage";

const ANY = "any";
/** By puzzle rating. */
const LEVELS = {
  400: t("Very easy", { context: "puzzles" }),
  700: t("Easy", { context: "puzzles" }),
  1000: t("Medium", { context: "puzzles" }),
  1400: t("Hard", { context: "puzzles" }),
  1900: t("Very hard", { context: "puzzles" }),
};
const COUNTS = Object.fromEntries(["4", "9", "12", "18", "27", "36"].map((count) => [count, count]));

interface Wanted {
  theme?: string;
  rating: number;
  count: number;
}

/** The server chooses afresh each time, but the answers must fit questions that were printed before a reload. */
function keptFor({ theme = ANY, rating, count }: Wanted) {
  return preference(`worksheet.${theme}.${rating}.${count}`, "", () => sessionStorage);
}

async function keptOrNew(wanted: Wanted): Promise<Worksheet> {
  const kept = keptFor(wanted);
  if (!kept.value) {
    const worksheet = await call("worksheets.ofPuzzles", wanted);
    // If they were asked for twice, the first reply stands.
    kept.set(kept.value || JSON.stringify(worksheet));
  }
  await loadWordsOf(kept.value);
  return JSON.parse(kept.value);
}

export default function PuzzleSheetScreen() {
  const stocked = useLoad(() => call("puzzles.themes", {}), []).value?.themes;
  const names = Object.entries(THEMES).map(([key, { name }]) => [key, name]);
  const theme = useChoice(
    "theme",
    { [ANY]: t("Mixed", { context: "puzzles of any theme" }), ...Object.fromEntries(names) },
    ANY,
  );
  const isOffered = (key: string) =>
    [ANY, theme.value].includes(key) || stocked?.some((one) => one.theme === key);
  const level = useChoice("level", LEVELS, "400");
  const count = useChoice("count", COUNTS, "9");
  const wanted = {
    theme: theme.value === ANY ? undefined : theme.value,
    rating: Number(level.value),
    count: Number(count.value),
  };
  const load = useLoad(() => keptOrNew(wanted), Object.values(wanted));

  async function chooseOthers(): Promise<void> {
    const others = await call("worksheets.ofPuzzles", { ...wanted, insteadOf: load.value?.puzzleIds });
    keptFor(wanted).set(JSON.stringify(others));
    load.reload();
  }

  return (
    <WorksheetPage load={load} title={THEMES[theme.value]?.name} back="/learn/puzzles">
      <div class="sheet-choices">
        <Select
          label={t("Theme", { context: "of puzzles" })}
          {...theme}
          options={theme.options.filter(({ value }) => isOffered(value))}
        />
        <Select label={t("Level", { context: "how hard the puzzles are" })} {...level} />
        <Select label={t("How many", { context: "puzzles" })} {...count} />
        <Button onClick={() => attempt(chooseOthers())}>
          {t("Other puzzles", { context: "button: choose again" })}
        </Button>
      </div>
    </WorksheetPage>
  );
}
