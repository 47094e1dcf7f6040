import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { Check } from "../../ui/forms/Check";
import { Form } from "../../ui/forms/Form";
import { useLoad } from "../../ui/hooks/useLoad";
import { say, t } from "../../words/words";
import type { AddingProps } from "./adding";

interface Shelf {
  title: string;
  /** `sources` are what its tasks would have as theirs. */
  items: { id: string; title: string; sources: string[] }[];
}

export function AddStages(props: AddingProps) {
  const { homeworkId } = props.homework.summary;

  async function load(): Promise<Shelf[]> {
    const { stages } = await call("course.progress", {});
    const items = stages.map(({ stageId, title, levels }) => ({
      id: stageId,
      title: say(title),
      sources: levels.map(({ levelId }) => levelId),
    }));
    return [{ title: t("Each stage is a few short exercises."), items }];
  }

  const add = (stageIds: string[]) => call("homework.addStages", { homeworkId, stageIds });
  return <Picker {...props} title={t("Stages of First steps")} load={load} add={add} />;
}

export function AddEndgames(props: AddingProps) {
  const { homeworkId } = props.homework.summary;

  async function load(): Promise<Shelf[]> {
    const { groups } = await call("endgames.list", {});
    const shelves = groups.map(({ title, endgames }) => ({
      title: say(title),
      items: endgames
        .filter(({ lacksEngine }) => !lacksEngine)
        .map(({ endgameId, title }) => ({ id: endgameId, title: say(title), sources: [endgameId] })),
    }));
    return shelves.filter(({ items }) => items.length > 0);
  }

  const add = (endgameIds: string[]) => call("homework.addEndgames", { homeworkId, endgameIds });
  return <Picker {...props} title={t("Endgames")} load={load} add={add} />;
}

interface PickerProps extends AddingProps {
  title: string;
  load: () => Promise<Shelf[]>;
  add: (ids: string[]) => Promise<unknown>;
}

/** What the homework has already is ticked for good. */
function Picker({ homework, title, load, add, onAdded, onClose }: PickerProps) {
  const loaded = useLoad(load, []);
  const [chosen, setChosen] = useState<string[]>([]);
  const has = (source: string) =>
    homework.tasks.some((task) => task.kind !== "puzzle" && task.source === source);
  const choose = (id: string, isChosen: boolean) =>
    setChosen((ids) => (isChosen ? [...ids, id] : ids.filter((other) => other !== id)));

  async function submit(shelves: Shelf[]): Promise<void> {
    const inOrder = shelves
      .flatMap(({ items }) => items.map(({ id }) => id))
      .filter((id) => chosen.includes(id));
    if (inOrder.length > 0) await add(inOrder).then(onAdded);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded load={loaded}>
        {(shelves) => (
          <Form submitLabel={t("Add to the homework")} onSubmit={() => submit(shelves)}>
            {shelves.map((shelf) => (
              <fieldset key={shelf.title} class="choice">
                <legend class="label">{shelf.title}</legend>
                <div class="course-choices">
                  {shelf.items.map(({ id, title, sources }) => (
                    <Check
                      key={id}
                      isChecked={chosen.includes(id) || sources.every(has)}
                      isDisabled={sources.every(has)}
                      onChange={(isChosen) => choose(id, isChosen)}
                    >
                      {title}
                    </Check>
                  ))}
                </div>
              </fieldset>
            ))}
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
