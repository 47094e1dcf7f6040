import { useState } from "preact/hooks";
import { call, callOnce } from "../../api/call";
import type { PuzzleThemes } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { Choice } from "../../ui/forms/Choice";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { THEMES } from "../puzzles/themes";
import type { AddingProps } from "./adding";

const COUNTS = ["5", "10", "20", "30"];

export function AddPuzzles(props: AddingProps) {
  const load = useLoad(() => call("puzzles.themes", {}), []);
  return (
    <Dialog title={t("Puzzles at each pupil's level")} onClose={props.onClose}>
      <Loaded load={load}>{(stock) => <Fields {...props} stock={stock} />}</Loaded>
    </Dialog>
  );
}

function Fields({ homework, stock, onAdded, onClose }: AddingProps & { stock: PuzzleThemes }) {
  const [theme, setTheme] = useState("");
  const [count, setCount] = useState("20");
  const themes = Object.entries(THEMES)
    .filter(([key]) => stock.themes.some((one) => one.theme === key))
    .map(([key, { name }]) => ({ value: key, label: name }));

  async function add(): Promise<void> {
    const { homeworkId } = homework.summary;
    await callOnce("homework.addPuzzles", { homeworkId, theme: theme || undefined, count: Number(count) });
    onAdded();
    onClose();
  }

  return (
    <Form submitLabel={t("Add the puzzles")} onSubmit={add}>
      <Select
        label={t("Theme", { context: "of puzzles" })}
        options={[{ value: "", label: t("A mix of themes") }, ...themes]}
        value={theme}
        onChange={setTheme}
        hint={THEMES[theme]?.meaning}
      />
      <Choice
        legend={t("How many", { context: "puzzles" })}
        options={COUNTS.map((value) => ({ value, label: value }))}
        value={count}
        onChange={setCount}
        hint={t("Each pupil gets their own, at their level.")}
      />
    </Form>
  );
}
