import type { TargetedInputEvent } from "preact";
import { useId } from "preact/hooks";
import { call } from "../../../api/call";
import { Choice } from "../../../ui/forms/Choice";
import { optionsOf } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { useSettled } from "../../../ui/hooks/useSettled";
import { t } from "../../../words/words";
import type { Whose } from "./whose";

const WITHOUT_REFERENCE = optionsOf({
  all: t("All games"),
  mine: t("Mine", { context: "choice: my games" }),
  player: t("A player"),
});
const WITH_REFERENCE = optionsOf({
  all: t("Club", { context: "choice: the club's games" }),
  mine: t("Mine", { context: "choice: my games" }),
  player: t("A player"),
  reference: t("Reference games"),
});

interface Props {
  whose: Whose;
  onChange: (whose: Whose) => void;
}

export function ExplorerFilter({ whose, onChange, offersReference }: Props & { offersReference: boolean }) {
  const { among } = whose;
  const chooseColor = (value: string) =>
    onChange({ ...whose, color: (value || undefined) as Whose["color"] });

  return (
    <>
      <Choice<Whose["among"]>
        legend={t("Whose games")}
        isLegendHidden
        options={offersReference ? WITH_REFERENCE : WITHOUT_REFERENCE}
        value={among}
        onChange={(chosen) => onChange({ ...whose, among: chosen })}
      />
      {among !== "all" && (
        <div class="copy-row">
          {among !== "mine" && <PlayerBox whose={whose} onChange={onChange} />}
          {(among !== "reference" || whose.player.trim()) && (
            <select
              aria-label={t("Colour", { context: "White or Black" })}
              value={whose.color ?? (among === "mine" ? "" : "either")}
              onChange={(event) => chooseColor(event.currentTarget.value)}
            >
              {among === "mine" && <option value="">{t("All in my library")}</option>}
              <option value="either">{among === "mine" ? t("As either colour") : t("Any colour")}</option>
              <option value="w">{t("As White")}</option>
              <option value="b">{t("As Black")}</option>
            </select>
          )}
        </div>
      )}
    </>
  );
}

function PlayerBox({ whose, onChange }: Props) {
  const listId = useId();
  const among = whose.among === "reference" ? "reference" : "library";
  const prefix = useSettled(whose.player.trim(), 300);
  const suggestions = useLoad(
    async () => (prefix ? (await call("library.names", { prefix, among })).names : []),
    [prefix, among],
  );
  const names = suggestions.value?.map(({ name }) => name) ?? [];

  function change({ currentTarget, inputType }: TargetedInputEvent<HTMLInputElement>): void {
    // Browsers report a choice from the list in one of these two ways.
    const isChosen = !inputType || inputType === "insertReplacementText";
    const player = currentTarget.value;
    onChange({ ...whose, player, isExact: isChosen && names.includes(player) });
  }

  return (
    <>
      <input
        type="search"
        list={listId}
        aria-label={t("Player")}
        placeholder={among === "reference" ? t("Any player") : t("A name")}
        maxLength={100}
        value={whose.player}
        onInput={change}
      />
      <datalist id={listId}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
