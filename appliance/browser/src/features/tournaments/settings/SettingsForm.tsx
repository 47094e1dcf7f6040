import { useState } from "preact/hooks";
import type { Scoring, TournamentClock, TournamentSettings } from "../../../api/operations.gen";
import { Check } from "../../../ui/forms/Check";
import { Choice } from "../../../ui/forms/Choice";
import { Field, Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { duration } from "../../play/clock/timeControl";
import { DayField, numberOptions, today, upTo } from "../fields";
import { LadderSettings, USUAL_LADDER } from "../keizer/LadderSettings";
import type { TieBreak } from "../tieBreaks";
import type { Settings } from "../tournament";
import { isForTeams, points } from "../words";
import { FormatChoice } from "./FormatChoice";
import { TieBreakOrder } from "./TieBreakOrder";

const MINUTES = [10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 240];
const SECONDS_EACH = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90].map((minutes) => minutes * 60);
const SCORINGS: Scoring[] = [
  { win: 1, draw: 0.5, loss: 0, bye: 1 },
  { win: 1, draw: 0.5, loss: 0, bye: 0.5 },
  { win: 3, draw: 1, loss: 0, bye: 3 },
  { win: 3, draw: 2, loss: 1, bye: 3 },
];
const FOR_A_ROUND_ROBIN: TieBreak[] = ["DE", "WIN", "SB", "KS"];
const USUAL_TIE_BREAKS: Partial<Record<Settings["format"], TieBreak[]>> = {
  swiss: ["BH/C1", "BH", "SB", "DE", "WIN"],
  round_robin: FOR_A_ROUND_ROBIN,
  double_round_robin: FOR_A_ROUND_ROBIN,
};

function usualSettings(): Settings {
  return {
    name: "",
    format: "swiss",
    day: today(),
    rounds: 5,
    onServer: true,
    clock: { initial: 600, increment: 5 },
    rated: false,
    noShowMinutes: 3,
    minutes: 0,
    tieBreaks: USUAL_TIE_BREAKS.swiss ?? [],
    scoring: { win: 1, draw: 0.5, loss: 0, bye: 1 },
    playOffGames: 2,
    playOffClock: { initial: 180, increment: 2 },
    isPublic: true,
    isOpenToJoin: true,
    ladder: USUAL_LADDER,
    isClubRated: true,
  };
}

interface Props {
  initial?: Settings;
  hasStarted?: boolean;
  submitLabel: string;
  onSubmit: (settings: TournamentSettings) => Promise<unknown>;
}

interface Part {
  settings: Settings;
  set: (changed: Partial<Settings>) => void;
}

export function SettingsForm({ initial, hasStarted, submitLabel, onSubmit }: Props) {
  const [settings, setSettings] = useState(initial ?? usualSettings);
  const part: Part = { settings, set: (changed) => setSettings({ ...settings, ...changed }) };
  const { format } = settings;
  return (
    <Form
      submitLabel={submitLabel}
      onSubmit={(field) => onSubmit({ ...settings, name: field("name"), day: field("day") })}
    >
      <Field name="name" label={t("Name")} initial={settings.name} />
      {!hasStarted && (
        <FormatChoice
          value={format}
          onChange={(chosen) =>
            part.set({
              format: chosen,
              tieBreaks: USUAL_TIE_BREAKS[chosen] ?? [],
              minutes: chosen === "arena" ? 45 : 0,
              ...(chosen === "keizer" && { rounds: 20, onServer: false }),
              ...(format === "keizer" && { rounds: 5 }),
              ...(isForTeams(chosen) && { onServer: false, isOpenToJoin: false }),
            })
          }
        />
      )}
      {format === "swiss" && (
        <Select
          label={t("Rounds", { context: "of a tournament" })}
          options={numberOptions(upTo(15), settings.rounds, String)}
          value={settings.rounds}
          onChange={(rounds) => part.set({ rounds })}
          hint={t("Three for 8 players, four for 16, five for 32. You can add more later.")}
        />
      )}
      {format === "keizer" && (
        <Select
          label={t("Rounds", { context: "of a tournament" })}
          options={numberOptions(upTo(60), settings.rounds, String)}
          value={settings.rounds}
          onChange={(rounds) => part.set({ rounds })}
          hint={t("One for each evening. You can add more later.")}
        />
      )}
      {format === "arena" && <Length {...part} />}
      <Boards {...part} />
      <Audience {...part} />
      <details class="folded">
        <summary>{t("More settings")}</summary>
        <div class="stack">
          <DayField
            name="day"
            label={t("Day", { context: "label: a tournament's date" })}
            initial={settings.day}
          />
          {format !== "arena" && <Length {...part} />}
          <NoShow {...part} />
          {format === "knockout" ? <PlayOffs {...part} /> : format !== "keizer" && <PointsChoice {...part} />}
          {format === "keizer" && (
            <LadderSettings rules={settings.ladder} onChange={(ladder) => part.set({ ladder })} />
          )}
          {USUAL_TIE_BREAKS[format] && (
            <TieBreakOrder tieBreaks={settings.tieBreaks} onChange={(tieBreaks) => part.set({ tieBreaks })} />
          )}
        </div>
      </details>
    </Form>
  );
}

function Length({ settings, set }: Part) {
  const isArena = settings.format === "arena";
  const name = (minutes: number) => (minutes ? duration(minutes * 60) : t("No limit"));
  return (
    <Select
      label={isArena ? t("Length", { context: "how long an arena lasts" }) : t("Time for each round")}
      options={numberOptions(isArena ? MINUTES : [0, ...MINUTES], settings.minutes, name)}
      value={settings.minutes}
      onChange={(minutes) => set({ minutes })}
      hint={t("The wall counts it down. It does not stop any game.")}
    />
  );
}

function NoShow({ settings, set }: Part) {
  return (
    <Select
      label={t("Wait for a first move")}
      options={numberOptions([2, 3, 5, 10, 15, 30, 60], settings.noShowMinutes, (wait) =>
        duration(wait * 60),
      )}
      value={settings.noShowMinutes}
      onChange={(noShowMinutes) => set({ noShowMinutes })}
      hint={t("On screens, whoever has not moved by then loses the game.")}
    />
  );
}

function boardsHint({ onServer, format }: Settings): string | undefined {
  if (onServer) return t("Results come in by themselves. Anyone with no account gets a wooden board.");
  // Line-ups have no choice for each board.
  if (isForTeams(format)) return undefined;
  return t("Each game gets a table, and you tap in the result. Any board can still be put on screens.");
}

function Boards({ settings, set }: Part) {
  return (
    <>
      <Choice
        legend={t("Games are played on")}
        options={[
          { value: "screens", label: t("Screens", { context: "games are played on devices" }) },
          { value: "wood", label: t("Wooden boards") },
        ]}
        value={settings.onServer ? "screens" : "wood"}
        onChange={(chosen) => set({ onServer: chosen === "screens" })}
        hint={boardsHint(settings)}
      />
      <ClockChoice
        label={t("Time each, on screens")}
        clock={settings.clock}
        onChange={(clock) => set({ clock })}
      />
      <Check isChecked={settings.rated} onChange={(rated) => set({ rated })}>
        {t("Games on screens are rated")}
      </Check>
    </>
  );
}

function ClockChoice(props: {
  label: string;
  clock: TournamentClock;
  onChange: (clock: TournamentClock) => void;
}) {
  const { label, clock, onChange } = props;
  return (
    <div class="pair bottom-aligned">
      <Select
        label={label}
        options={numberOptions(SECONDS_EACH, clock.initial, duration)}
        value={clock.initial}
        onChange={(initial) => onChange({ ...clock, initial })}
      />
      <Select
        label={t("Gain each move", { context: "label: the clock's increment" })}
        options={numberOptions([0, 1, 2, 3, 5, 10, 15, 30], clock.increment, duration)}
        value={clock.increment}
        onChange={(increment) => onChange({ ...clock, increment })}
      />
    </div>
  );
}

function Audience({ settings, set }: Part) {
  return (
    <>
      <Choice
        legend={t("Who can see it")}
        options={[
          { value: "everyone", label: t("Everyone here") },
          { value: "players", label: t("Only its players") },
        ]}
        value={settings.isPublic ? "everyone" : "players"}
        onChange={(chosen) => set({ isPublic: chosen === "everyone" })}
        hint={t(
          "Pupils' real names are shown only to their own class. Names that you type are shown as typed.",
        )}
      />
      {settings.isPublic && (
        <Check isChecked={settings.isOpenToJoin} onChange={(isOpenToJoin) => set({ isOpenToJoin })}>
          {t("Players can join by themselves")}
        </Check>
      )}
    </>
  );
}

function PlayOffs({ settings, set }: Part) {
  const name = (games: number) =>
    games
      ? t("{count, plural, one {# tie-break game} other {# tie-break games}}, then Armageddon", {
          count: games,
        })
      : t("Armageddon");
  return (
    <>
      <Select
        label={t("After a draw")}
        options={numberOptions([0, 1, 2, 4], settings.playOffGames, name)}
        value={settings.playOffGames}
        onChange={(playOffGames) => set({ playOffGames })}
        hint={t("In Armageddon, Black has less time, and goes through with a draw.")}
      />
      <ClockChoice
        label={t("Time in a tie-break")}
        clock={settings.playOffClock}
        onChange={(playOffClock) => set({ playOffClock })}
      />
    </>
  );
}

function scoringName({ win, draw, loss, bye }: Scoring): string {
  return t("Win {win}, draw {draw}, loss {loss}, bye {bye}", {
    win: points(win),
    draw: points(draw),
    loss: points(loss),
    bye: points(bye),
  });
}

function PointsChoice({ settings, set }: Part) {
  const keyOf = ({ win, draw, loss, bye }: Scoring) => [win, draw, loss, bye].join();
  // Facing an empty board is always worth a win.
  const usual = SCORINGS.filter(({ bye, win }) => bye === win || !isForTeams(settings.format));
  const byKey = new Map([...usual, settings.scoring].map((scoring) => [keyOf(scoring), scoring]));
  return (
    <Select
      label={t("Points")}
      options={[...byKey].map(([value, scoring]) => ({ value, label: scoringName(scoring) }))}
      value={keyOf(settings.scoring)}
      onChange={(key) => set({ scoring: byKey.get(key) })}
    />
  );
}
