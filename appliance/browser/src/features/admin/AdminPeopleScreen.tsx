import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ClassPlace, Profile } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Button, IconButton, ShowMore } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { usePages } from "../../ui/hooks/usePages";
import { day } from "../../words/formats";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { BotTag } from "../accounts/names/BotTag";
import { profilePath } from "../accounts/names/PersonName";
import { AddPersonDialog } from "./AddPersonDialog";
import { AdminPage } from "./AdminPage";
import { CopyWarning } from "./CopyWarning";
import { DeletedPeople } from "./DeletedPeople";
import { LinkDialog } from "./LinkDialog";
import { PersonDialog } from "./PersonDialog";
import { roleName } from "./roles";

export default function AdminPeopleScreen() {
  return (
    <AdminPage>
      <Reminder />
      <People />
    </AdminPage>
  );
}

/** Here too, since this is the page that an admin opens. */
function Reminder() {
  const status = useLoad(() => call("server.status", {}), []).value;
  return status?.copyIsOverdue ? <CopyWarning hasLink /> : null;
}

function People() {
  const { registration } = useServer();
  const [search, setSearch] = useState("");
  const [dialog, setDialog] = useState<"add" | "invite" | Profile>();
  const pages = usePages(
    (cursor) => call("users.list", { search: search.trim() || undefined, cursor }),
    [search],
  );
  const close = () => {
    setDialog(undefined);
    pages.reload();
  };
  return (
    <>
      <div class="search-row">
        <input
          type="search"
          aria-label={t("Search people")}
          placeholder={t("Username or real name")}
          maxLength={80}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Button look="primary" icon="plus" onClick={() => setDialog("add")}>
          {t("Add a person")}
        </Button>
        {registration !== "closed" && (
          <Button icon="link" onClick={() => setDialog("invite")}>
            {t("Invite", { context: "button" })}
          </Button>
        )}
      </div>
      <Loaded load={pages}>
        {(loaded) => (
          <List
            people={loaded.flatMap(({ users }) => users)}
            places={loaded.flatMap(({ classPlaces }) => classPlaces)}
            onChoose={setDialog}
          />
        )}
      </Loaded>
      <ShowMore label={t("Show more people")} look="show-more" onClick={pages.showMore} />
      <DeletedPeople />
      {dialog === "add" && <AddPersonDialog onClose={close} />}
      {dialog === "invite" && (
        <LinkDialog
          title={t("Invite someone")}
          purpose={t("Whoever opens this link can make one account.")}
          make={() => call("users.invite", {})}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && <PersonDialog person={dialog} onClose={close} />}
    </>
  );
}

interface ListProps {
  people: Profile[];
  places: ClassPlace[];
  onChoose: (person: Profile) => void;
}

function List({ people, places, onChoose }: ListProps) {
  if (people.length === 0) {
    return <Empty icon="person">{t("Nobody has a name like that. Try fewer letters.")}</Empty>;
  }
  return (
    <ul class="rows">
      {people.map((person) => (
        <li key={person.userId} class="row">
          <div class="row-words">
            <span class="row-title">
              <a class="clipped" href={profilePath(person.username)}>
                {person.username}
              </a>{" "}
              {person.role !== "player" && <span class="tag">{roleName(person.role)}</span>}{" "}
              {person.bot && <BotTag />}{" "}
              {person.suspended && (
                <span class="tag warning">{t("Suspended", { context: "an account" })}</span>
              )}
            </span>
            <Classes person={person} places={places.filter(({ userId }) => userId === person.userId)} />
            <span class="hint">
              {person.email && `${person.email} · `}
              {t("Joined {day}", { day: day(person.createdAt) })}
            </span>
          </div>
          <IconButton
            icon="more"
            label={t("Manage {name}", { name: person.username })}
            onClick={() => onChoose(person)}
          />
        </li>
      ))}
    </ul>
  );
}

function Classes({ person, places }: { person: Profile; places: ClassPlace[] }) {
  if (places.length === 0 && person.madeByClass && person.role === "player") {
    return (
      <span class="hint">
        {t("A pupil with no class. Invite them from a class to give them a card.", {
          context: "a sign-in card",
        })}
      </span>
    );
  }
  return (
    <>
      {places.map(({ classId, className, realName }) => {
        const link = <a href={`/classes/${classId}`}>{className}</a>;
        return (
          <span key={classId} class="hint">
            {realName
              ? rich("{realName}, in {className}", { realName, className: link })
              : rich("In {className}", { className: link })}
          </span>
        );
      })}
    </>
  );
}
