import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { EnterPlayersRequest, EntrantList, EntrantListRequest } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { MenuItem, MenuLink } from "../../../ui/dialogs/MenuItem";
import { Loaded, Problem } from "../../../ui/feedback/states";
import { Field, Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { usernamesIn } from "../../accounts/fields";
import { asText, ColumnsTaken, hasDetails, ListedPerson } from "../../classes/coach/ListedPeople";
import { Alphabet, ListFileButton, ListNotes } from "../../classes/coach/ListParts";
import type { Tournament } from "../tournament";
import { calendarDay } from "../words";

const MOST_PAST = 4;

interface Props {
  tournament: Tournament;
  onClose: () => void;
}

async function loadSources(ownId: string) {
  const [{ classes }, { tournaments }, { total }] = await Promise.all([
    call("classes.list", {}),
    call("tournaments.list", {}),
    call("members.list", { limit: 1 }),
  ]);
  const past = tournaments.filter(
    (one) => one.canDirect && one.playerCount > 0 && one.tournamentId !== ownId,
  );
  return {
    classes: classes.filter(({ part }) => part === "coach"),
    past: past.slice(0, MOST_PAST),
    hasMembers: total > 0,
  };
}

export function AddPlayersDialog({ tournament, onClose }: Props) {
  const [way, setWay] = useState<"names" | "accounts">();
  const load = useLoad(() => loadSources(tournament.tournamentId), []);
  const action = useAction();
  const enter = (who: Partial<EnterPlayersRequest>) => () =>
    action.run(() => tournament.change("tournaments.enter", who).then(onClose));
  if (way === "names") return <NamesDialog {...{ tournament, onClose }} />;
  if (way === "accounts") return <AccountsDialog {...{ tournament, onClose }} />;
  return (
    <Dialog title={t("Add players")} onClose={onClose}>
      <Problem text={action.problem} />
      <Loaded load={load}>
        {({ classes, past, hasMembers }) => (
          <div class="menu">
            {classes.map(({ classId, name }) => (
              <MenuItem key={classId} icon="people" onPress={enter({ classId })}>
                {t("All of {className}", { className: name })}
              </MenuItem>
            ))}
            {past.map(({ tournamentId, name, day }) => (
              <MenuItem key={tournamentId} icon="cup" onPress={enter({ fromTournamentId: tournamentId })}>
                {t("The players of {tournament}, {day}", { tournament: name, day: calendarDay(day) })}
              </MenuItem>
            ))}
            {hasMembers && (
              <MenuLink icon="list" href={`/tournaments/${tournament.tournamentId}/members`}>
                {t("Choose from the members")}
              </MenuLink>
            )}
            <MenuItem icon="person" onPress={() => setWay("accounts")}>
              {t("People with accounts")}
            </MenuItem>
            <MenuItem icon="keyboard" onPress={() => setWay("names")}>
              {t("Type or paste names")}
            </MenuItem>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function AccountsDialog({ tournament, onClose }: Props) {
  return (
    <Confirm
      title={t("People with accounts")}
      submitLabel={t("Add them", { context: "button: add the players" })}
      onSubmit={(field) =>
        tournament.change("tournaments.enter", { usernames: usernamesIn(field("usernames")) })
      }
      onClose={onClose}
    >
      <Field name="usernames" label={t("Usernames")} hint={t("Put a space or a comma between them.")} />
    </Confirm>
  );
}

function NamesDialog({ tournament, onClose }: Props) {
  const [text, setText] = useState("");
  const [list, setList] = useState<EntrantList & { file?: string }>();
  const reading = useAction();
  const read = (request: EntrantListRequest) =>
    call("tournaments.readList", request).then((found) => setList({ ...found, file: request.file }));
  const add = () => tournament.change("tournaments.enter", { players: list?.players }).then(onClose);
  function change(): void {
    if (list?.file) setText(asText(list.players));
    setList(undefined);
  }
  return (
    <Dialog title={t("Type or paste names")} onClose={onClose}>
      {list?.players.length ? (
        <Form
          submitLabel={t("{count, plural, one {Add # player} other {Add # players}}", {
            count: list.players.length,
          })}
          onSubmit={add}
        >
          <ol class="steps">
            {list.players.map((player, index) => (
              <li key={index}>
                <ListedPerson person={player} />
              </li>
            ))}
          </ol>
          {list.players.some(hasDetails) && <ColumnsTaken columns={list.columns} />}
          <ListNotes notes={list.noteMessages} />
          {list.encoding && (
            <Alphabet
              value={list.encoding}
              onChange={(encoding) => reading.run(() => read({ file: list.file, encoding }))}
            />
          )}
          <Problem text={reading.problem} />
          <Button onClick={change}>{t("Change the list")}</Button>
        </Form>
      ) : (
        <Form submitLabel={t("Check the list")} onSubmit={() => reading.run(() => read({ text }))}>
          <textarea
            aria-label={t("Names")}
            rows={7}
            required
            placeholder={t("Ann Lee\nBen Okafor 1350", {
              context: "an example list: two names, one with a rating",
            })}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <p class="hint">
            {t("One on each line, with a rating if they have one. They need no account, and play on wood.")}
          </p>
          <ListFileButton onChosen={(file) => reading.run(() => read({ file }))} />
          <Problem text={reading.problem ?? (list && t("No names were found in that."))} />
          {list && <ListNotes notes={list.noteMessages} />}
        </Form>
      )}
    </Dialog>
  );
}
