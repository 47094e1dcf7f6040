import { useState } from "preact/hooks";
import type { TournamentEntrant } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { Problem } from "../../../ui/feedback/states";
import { Field } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { NumberField, upTo } from "../fields";
import { SchoolDialog } from "../schools/SchoolDialog";
import { hasBeenPaired, isOn, nameOf, type Tournament } from "../tournament";
import { hasPlannedRounds } from "../weeks/games";
import { BYES } from "../words";

interface Props {
  tournament: Tournament;
  entrant: TournamentEntrant;
  onClose: () => void;
}

/** The rounds in which they have no board: those to come, and any that they missed. */
function freeRounds({ tournament, entrant }: Props): number[] {
  if (!hasPlannedRounds(tournament)) return [];
  const hasBoard = (round: number) =>
    tournament.rounds[round - 1]?.boards.some((board) => isOn(board, entrant.startNumber));
  return upTo(tournament.roundCount).filter((round) => !hasBoard(round));
}

export function EntrantDialog(props: Props) {
  const { tournament, entrant, onClose } = props;
  const action = useAction();
  const canMiss = freeRounds(props).length > 0;

  const act = (name: "tournaments.withdraw" | "tournaments.bringBack" | "tournaments.removeEntrant") => () =>
    action.run(() => tournament.change(name, { entrantId: entrant.entrantId }).then(onClose));
  return (
    <Menu
      title={nameOf(tournament, entrant)}
      onClose={onClose}
      entries={[
        { icon: "calendar", label: t("Miss one round"), opens: <ByeDialog {...props} />, isHidden: !canMiss },
        entrant.withdrawn
          ? {
              icon: "play",
              label: t("Bring back", { context: "button: pair a withdrawn player again" }),
              onPress: act("tournaments.bringBack"),
            }
          : {
              icon: "pause",
              label: t("Withdraw", { context: "button: take a player out of the coming rounds" }),
              onPress: act("tournaments.withdraw"),
            },
        { icon: "pencil", label: t("Change name, rating or seed"), opens: <EditDialog {...props} /> },
        {
          icon: "people",
          label: t("Change club or school"),
          opens: <SchoolDialog {...props} />,
          isHidden: !tournament.entrants.some(({ school }) => school),
        },
        {
          icon: "bin",
          label: t("Remove"),
          onPress: act("tournaments.removeEntrant"),
          isHidden: hasBeenPaired(tournament, entrant.startNumber),
        },
      ]}
    >
      <Problem text={action.problem} />
    </Menu>
  );
}

function costOfAbsence({ settings: { format }, league }: Tournament): string | undefined {
  if (format === "swiss")
    return t("Someone who is away scores nothing. Many clubs give half a point to whoever asks in advance.");
  if (format === "keizer") return t("They get a share of their own value, as the settings say.");
  // In a league, a reserve can play instead.
  return league ? undefined : t("Their opponent wins by forfeit.");
}

function ByeDialog(props: Props) {
  const { tournament, entrant, onClose } = props;
  const rounds = freeRounds(props);
  const isSwiss = tournament.settings.format === "swiss";
  const toCome = rounds.filter((one) => one > tournament.rounds.length);
  const [round, setRound] = useState(toCome.find((one) => entrant.byes[one]) ?? toCome[0] ?? rounds[0] ?? 1);
  const [bye, setBye] = useState<keyof typeof BYES | "">(entrant.byes[round] ?? "zero");
  const isLadder = tournament.settings.format === "keizer";
  const kinds: (keyof typeof BYES)[] = isSwiss ? ["zero", "half", "full"] : ["zero"];
  if (isLadder) kinds.push("duty");
  const labelOf = (one: number) => {
    const saved = entrant.byes[one];
    if (!saved) return t("Round {number}", { number: one });
    return t(
      "{bye, select, half {Round {number} (half-point bye)} full {Round {number} (full-point bye)} other {Round {number} (away)}}",
      { bye: saved, number: one },
    );
  };

  function chooseRound(chosen: number): void {
    setRound(chosen);
    setBye(entrant.byes[chosen] ?? (bye || "zero"));
  }

  const save = () =>
    tournament.change("tournaments.setBye", { entrantId: entrant.entrantId, round, bye: bye || undefined });
  return (
    <Confirm title={nameOf(tournament, entrant)} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <Select
        label={t("Round", { context: "of a tournament" })}
        options={rounds.map((value) => ({ value, label: labelOf(value) }))}
        value={round}
        onChange={chooseRound}
      />
      <Select
        label={t("In that round")}
        options={[
          ...kinds.map((value) => ({ value, label: BYES[value] })),
          { value: "", label: t("Plays after all") },
        ]}
        value={bye}
        onChange={setBye}
        hint={costOfAbsence(tournament)}
      />
    </Confirm>
  );
}

function EditDialog({ tournament, entrant, onClose }: Props) {
  const save = (field: (name: string) => string) => {
    const seed = Number(field("startNumber"));
    return tournament.change("tournaments.editEntrant", {
      entrantId: entrant.entrantId,
      name: field("name"),
      rating: Number(field("rating")) || undefined,
      startNumber: seed || undefined,
    });
  };
  return (
    <Confirm title={nameOf(tournament, entrant)} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <Field
        name="name"
        label={t("Name")}
        initial={entrant.name}
        hint={t("Whoever sees the tournament sees this.")}
      />
      <NumberField name="rating" label={t("Rating")} most={3999} initial={entrant.rating} isOptional />
      {tournament.rounds.length === 0 && (
        <NumberField
          name="startNumber"
          label={t("Seed", { context: "a player's place in the starting order" })}
          most={tournament.entrants.length}
          isOptional
          hint={t("Now {seed}. Left empty, it follows the rating.", { seed: entrant.startNumber })}
        />
      )}
    </Confirm>
  );
}
