import { useId, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { notify } from "../../../ui/feedback/Toast";
import { Check } from "../../../ui/forms/Check";
import { Form } from "../../../ui/forms/Form";
import { Labelled } from "../../../ui/forms/Labelled";
import { Select } from "../../../ui/forms/Select";
import { dated, figure } from "../../../words/formats";
import { t } from "../../../words/words";
import { numberOptions } from "../fields";
import type { Tournament } from "../tournament";
import { hasPlannedRounds, roundsToDate } from "./games";

const WEEK_MS = 7 * 86_400_000;

/** In UTC, where no day is an hour short. */
function weeksAfter(day: string, weeks: number): string {
  return new Date(Date.parse(day) + weeks * WEEK_MS).toISOString().slice(0, 10);
}

export function RoundDaysForm({ tournament }: { tournament: Tournament }) {
  const { roundDays, settings, change } = tournament;
  const [days, setDays] = useState(() =>
    roundsToDate(tournament).map((round) => roundDays[round] ?? (round === 1 ? (settings.day ?? "") : "")),
  );
  // The date that was last touched, so that a holiday moves all the rounds after it in one go.
  const [from, setFrom] = useState(Math.max(0, days.indexOf("") - 1));
  const start = days[from];

  function setDay(index: number, day: string): void {
    setDays(days.map((old, place) => (place === index ? day : old)));
    if (day) setFrom(index);
  }

  function repeatButtons(first: string) {
    const repeat = (weeks: number) =>
      setDays(days.map((old, place) => (place > from ? weeksAfter(first, weeks * (place - from)) : old)));
    const weekday = dated(`${first}T12:00`, { weekday: "long" });
    return (
      <div class="callout">
        <p class="full-width">{t("Fill in the rounds after round {number}:", { number: from + 1 })}</p>
        <Button look="small" onClick={() => repeat(1)}>
          {t("Every {weekday}", { weekday })}
        </Button>
        <Button look="small" onClick={() => repeat(2)}>
          {t("Every other {weekday}", { weekday })}
        </Button>
      </div>
    );
  }

  const chosenDays = days.map((day, index) => ({ round: index + 1, day })).filter(({ day }) => day);
  const save = () => change("tournaments.setRoundDays", { days: chosenDays }).then(() => notify(t("Saved.")));
  return (
    <Form submitLabel={t("Save the dates")} onSubmit={save}>
      {settings.format === "knockout" && (
        <p class="hint">{t("Each set of tie-break games counts as a round.")}</p>
      )}
      {days.map((day, index) => (
        <div key={index} class="stack">
          <RoundDay round={index + 1} day={day} onChange={(chosen) => setDay(index, chosen)} />
          {index === from && start && from < days.length - 1 && repeatButtons(start)}
        </div>
      ))}
    </Form>
  );
}

function RoundDay(props: { round: number; day: string; onChange: (day: string) => void }) {
  const id = useId();
  return (
    <Labelled id={id} label={t("Round {number}", { number: props.round })}>
      <input
        id={id}
        type="date"
        max="9000-01-01"
        value={props.day}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

export function SelfServiceForm({ tournament }: { tournament: Tournament }) {
  const [selfService, setSelfService] = useState(tournament.selfService);
  const { absences = false, halfByes = 0, reports = false } = selfService;
  const choose = (chosen: typeof selfService) => setSelfService({ ...selfService, ...chosen });
  const save = () =>
    tournament.change("tournaments.setSelfService", { selfService }).then(() => notify(t("Saved.")));
  return (
    <>
      <h2 class="spaced">{t("From players' phones")}</h2>
      <p class="hint">{t("This is for players with accounts.")}</p>
      <Form submitLabel={t("Save")} onSubmit={save}>
        <Check isChecked={reports} onChange={(isOn) => choose({ reports: isOn })}>
          {t("Players can report a result, for the opponent or a director to confirm")}
        </Check>
        {hasPlannedRounds(tournament) && (
          <Check isChecked={absences} onChange={(isOn) => choose({ absences: isOn })}>
            {t("Players can say that they will miss a round")}
          </Check>
        )}
        {absences && tournament.settings.format === "swiss" && (
          <Select
            label={t("Half-point byes for each player")}
            options={numberOptions([0, 1, 2, 3], halfByes, figure)}
            value={halfByes}
            onChange={(count) => choose({ halfByes: count })}
            hint={t("Never in the last round. Any other absence scores nothing.")}
          />
        )}
      </Form>
    </>
  );
}
