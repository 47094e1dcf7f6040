import { useState } from "preact/hooks";
import type { EventDetails, EventSettings } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { upTo } from "../fields";

const [FREE, BROKEN, BY_HAND] = ["free", "broken", "byHand"];

interface Props {
  event: EventDetails;
  onSave: (settings: EventSettings) => Promise<unknown>;
}

/** One of the three above, or the id of the section that it is kept for. */
function planFor({ settings }: EventDetails, table: number): string {
  if (settings.outOfService?.includes(table)) return BROKEN;
  const reservation = settings.reserved?.find((one) => one.table === table);
  return reservation ? (reservation.tournamentId ?? BY_HAND) : FREE;
}

export function Room({ event, onSave }: Props) {
  const [opened, setOpened] = useState<number>();
  const sectionName = (id?: string) => event.sections.find((one) => one.tournamentId === id)?.name;

  function describe(table: number): { look: string; words: string } {
    const plan = planFor(event, table);
    const game = event.inUse.find((one) => one.table === table);
    if (plan === BROKEN)
      return {
        look: "broken",
        words: game ? t("Out of service: move its game") : t("Out of service", { context: "a table" }),
      };
    if (game)
      return { look: "in-use", words: sectionName(game.tournamentId) ?? t("In use", { context: "a table" }) };
    if (plan === FREE) return { look: "", words: t("Free", { context: "a table that nobody is using" }) };
    const section = sectionName(plan);
    return {
      look: "reserved",
      words: section ? t("Kept for {section}", { section }) : t("Reserved", { context: "a table" }),
    };
  }

  return (
    <>
      <div class="room">
        {upTo(event.settings.tables).map((table) => {
          const { look, words } = describe(table);
          const Tile = event.canDirect ? "button" : "div";
          const press = event.canDirect ? { type: "button" as const, onClick: () => setOpened(table) } : {};
          return (
            <Tile key={table} class={`room-table ${look}`} {...press}>
              <strong>{table}</strong> {words}
            </Tile>
          );
        })}
      </div>
      {opened && <TableDialog {...{ event, onSave }} table={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function TableDialog({ event, onSave, table, onClose }: Props & { table: number; onClose: () => void }) {
  const [plan, setPlan] = useState(planFor(event, table));

  function save() {
    const outOfService = (event.settings.outOfService ?? []).filter((other) => other !== table);
    const reserved = (event.settings.reserved ?? []).filter((other) => other.table !== table);
    if (plan === BROKEN) outOfService.push(table);
    else if (plan !== FREE) reserved.push({ table, tournamentId: plan === BY_HAND ? undefined : plan });
    return onSave({ ...event.settings, outOfService, reserved });
  }

  const options = [
    { value: FREE, label: t("For any section") },
    ...event.sections.map((one) => ({
      value: one.tournamentId,
      label: t("Kept for {section}", { section: one.name }),
    })),
    { value: BY_HAND, label: t("Reserved: given out only by hand") },
    { value: BROKEN, label: t("Out of service", { context: "a table" }) },
  ];
  return (
    <Confirm title={t("Table {table}", { table })} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <Select
        label={t("This table is", { context: "label over choices such as: Out of service" })}
        options={options}
        value={plan}
        onChange={setPlan}
      />
    </Confirm>
  );
}
