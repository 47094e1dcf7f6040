import { useState } from "preact/hooks";
import { locate } from "../../../api/call";
import { lastOf } from "../../../rules/lists";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { MenuItem, MenuLink } from "../../../ui/dialogs/MenuItem";
import { Field } from "../../../ui/forms/Form";
import { attempt } from "../../../ui/hooks/useAction";
import { Icon, type IconName } from "../../../ui/Icon";
import { count } from "../../../words/formats";
import { NumberField } from "../fields";
import { canChange, isArenaPairing, isDirector, isPending, type Tournament } from "../tournament";

type DialogName = "menu" | "note" | "break" | "unpair" | "close" | "arena";

interface Props {
  tournament: Tournament;
  onAdd: () => void;
  onPair: () => void;
}

/** Under the thumb: the one thing to do next, and a menu of the rest. */
export function DirectorBar({ tournament, onAdd, onPair }: Props) {
  const [dialog, setDialog] = useState<DialogName>();
  const { phase, entrants, rounds, settings } = tournament;
  const pending = rounds.flatMap(({ boards }) => boards.filter(isPending)).length;
  const step = (label: string, act: () => void) => (
    <Button look="primary large" onClick={act}>
      {label}
    </Button>
  );

  function nextStep() {
    if (phase === "closed") return <p>This tournament is finished.</p>;
    if (pending > 0) return <p role="status">Waiting for {count(pending, "result")}</p>;
    if (phase === "complete" || phase === "playing")
      return step("Finish the tournament", () => setDialog("close"));
    if (entrants.length < 2) return step("Add players", onAdd);
    if (settings.format === "arena") return step("Start the arena", () => setDialog("arena"));
    return step(`Pair ${tournament.nextRoundName?.toLowerCase()}`, onPair);
  }

  return (
    <div class="next-step">
      <Button look="large" icon="menu" onClick={() => setDialog("menu")}>
        Manage
      </Button>
      {nextStep()}
      {dialog && <Dialogs key={dialog} tournament={tournament} name={dialog} open={setDialog} />}
    </div>
  );
}

function Dialogs(props: { tournament: Tournament; name: DialogName; open: (name?: DialogName) => void }) {
  const { tournament, name, open } = props;
  const { change, rounds } = tournament;
  const onClose = () => open();
  // If another director pairs a round while this asks, that one must not be unpaired unseen.
  const [seen, setSeen] = useState(tournament.version);
  const unpair = () => {
    setSeen(tournament.version);
    return change("tournaments.unpair", { ifMatch: seen });
  };
  const post = (field: (name: string) => string) =>
    change("tournaments.addNote", {
      text: field("text"),
      breakMinutes: Number(field("minutes")) || undefined,
    });

  switch (name) {
    case "note":
      return (
        <Confirm title="Post a note" submitLabel="Post it" onSubmit={post} onClose={onClose}>
          <Field name="text" label="Note" hint="It shows on the wall and on every phone." />
        </Confirm>
      );
    case "break":
      return (
        <Confirm title="Call a break" submitLabel="Start the break" onSubmit={post} onClose={onClose}>
          <Field name="text" label="What to call it" initial="Break" />
          <NumberField name="minutes" label="Minutes" most={600} initial={10} hint="Games under way go on." />
        </Confirm>
      );
    case "unpair":
      return (
        <Confirm
          title={`Unpair ${lastOf(rounds)?.name.toLowerCase()}?`}
          submitLabel="Unpair it"
          isDangerous
          onSubmit={unpair}
          onClose={onClose}
        >
          <p>Its results are dropped, and its games on screens are called off. You can then pair it again.</p>
        </Confirm>
      );
    case "close":
      return (
        <Confirm
          title="Finish the tournament?"
          submitLabel="Finish it"
          onSubmit={() => change("tournaments.close", {})}
          onClose={onClose}
        >
          <p>The standings become final. You can reopen it to correct a result, or to add a round.</p>
        </Confirm>
      );
    case "arena":
      return (
        <Confirm
          title="Start the arena?"
          submitLabel="Start it"
          onSubmit={() => change("tournaments.startRound", { boards: [] })}
          onClose={onClose}
        >
          <p>
            For {tournament.settings.minutes} minutes, whoever is free gets a new game. Latecomers can still
            join.
          </p>
        </Confirm>
      );
    default:
      return <ManageMenu tournament={tournament} open={open} />;
  }
}

function ManageMenu({ tournament, open }: { tournament: Tournament; open: (name?: DialogName) => void }) {
  const item = (name: DialogName, icon: IconName, label: string) => (
    <MenuItem icon={icon} onPress={() => open(name)}>
      {label}
    </MenuItem>
  );
  const stopPairing = () => attempt(tournament.change("tournaments.stopPairing", {}).then(() => open()));
  const reopen = () => attempt(tournament.change("tournaments.reopen", {}).then(() => open()));
  return (
    <Dialog title="Manage" onClose={() => open()}>
      <div class="menu">
        <MenuLink icon="sliders" href={`/tournaments/${tournament.tournamentId}/settings`}>
          Settings
        </MenuLink>
        {canChange(tournament) ? (
          <>
            {tournament.rounds.length > 0 && item("unpair", "undo", "Unpair the last round")}
            {tournament.phase === "between" && item("close", "flag", "Finish early")}
            {isArenaPairing(tournament) && (
              <MenuItem icon="flag" onPress={stopPairing}>
                Start no more games
              </MenuItem>
            )}
            {item("break", "pause", "Call a break")}
            {item("note", "chat", "Post a note")}
          </>
        ) : (
          <MenuItem icon="undo" onPress={reopen}>
            Reopen the tournament
          </MenuItem>
        )}
        <WaysToShow tournament={tournament} />
      </div>
    </Dialog>
  );
}

export function WaysToShow({ tournament }: { tournament: Tournament }) {
  const { tournamentId } = tournament;
  const download = (name: "tournaments.csv" | "tournaments.pgn" | "tournaments.trf", label: string) => (
    <MenuLink icon="download" href={locate(name, { tournamentId }).url}>
      {label}
    </MenuLink>
  );
  return (
    <>
      {/* In a tab of its own, as the director goes on entering results. */}
      <a href={`/tournaments/${tournamentId}/wall`} target="_blank" rel="noopener">
        <Icon name="screen" />
        Show on the projector
      </a>
      <MenuLink icon="print" href={`/tournaments/${tournamentId}/print`}>
        Print
      </MenuLink>
      {download("tournaments.csv", "Standings for a spreadsheet")}
      {download("tournaments.pgn", "All games as PGN")}
      {isDirector(tournament) && download("tournaments.trf", "TRF report")}
    </>
  );
}
