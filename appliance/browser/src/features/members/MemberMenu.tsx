import { useState } from "preact/hooks";
import { callOnce } from "../../api/call";
import type { ClubMember } from "../../api/operations.gen";
import { IconButton } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Menu } from "../../ui/dialogs/Menu";
import { Field } from "../../ui/forms/Form";
import { t } from "../../words/words";
import { MemberDialog } from "./MemberDialog";
import { MemberList, MemberWords, SearchBox, useMembers } from "./MemberSearch";

interface Props {
  member: ClubMember;
  onClose: () => void;
}

const basedOn = ({ memberId, version }: ClubMember) => ({ memberId, ifMatch: version });

export function MemberMenu(props: Props) {
  const { person, username } = props.member;
  return (
    <Menu
      title={person.name}
      onClose={props.onClose}
      entries={[
        { icon: "pencil", label: t("Change the details"), opens: <MemberDialog {...props} /> },
        {
          icon: "link",
          label: t("Link to an account"),
          isHidden: Boolean(username),
          opens: <Link {...props} />,
        },
        { icon: "link", label: t("Unlink the account"), isHidden: !username, opens: <Unlink {...props} /> },
        { icon: "people", label: t("Merge with a duplicate"), opens: <Merge {...props} /> },
        { icon: "bin", label: t("Delete the member"), opens: <Delete {...props} /> },
      ]}
    />
  );
}

function Link({ member, onClose }: Props) {
  return (
    <Confirm
      title={t("Link to an account")}
      submitLabel={t("Link them", { context: "button: a member and an account" })}
      onSubmit={(field) => callOnce("members.link", { ...basedOn(member), username: field("username") })}
      onClose={onClose}
    >
      <Field
        name="username"
        label={t("Username")}
        hint={t("That account's tournaments will count as {name}'s.", { name: member.person.name })}
      />
    </Confirm>
  );
}

function Unlink({ member, onClose }: Props) {
  return (
    <Confirm
      title={t("Unlink the account")}
      submitLabel={t("Unlink", { context: "button: a member from an account" })}
      onSubmit={() => callOnce("members.link", basedOn(member))}
      onClose={onClose}
    >
      <p>
        {t("Tournaments played under the name {username} will no longer count as this member's.", {
          username: member.username ?? "",
        })}
      </p>
    </Confirm>
  );
}

function Merge({ member, onClose }: Props) {
  const [duplicate, setDuplicate] = useState<ClubMember>();
  const search = useMembers(false, member.mayBeDuplicate ? longestWord(member.person.name) : "");
  if (!duplicate) {
    return (
      <Dialog title={t("Who else is {name}?", { name: member.person.name })} onClose={onClose}>
        <SearchBox search={search} />
        <MemberList search={search} exceptId={member.memberId}>
          {(other) => (
            <>
              <MemberWords member={other} />
              <IconButton
                icon="next"
                label={t("Merge with {name}", { name: other.person.name })}
                onClick={() => setDuplicate(other)}
              />
            </>
          )}
        </MemberList>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={t("Are these one person?")}
      submitLabel={t("Merge them", { context: "button: two members" })}
      isDangerous
      onSubmit={() => callOnce("members.merge", { ...basedOn(member), duplicateId: duplicate.memberId })}
      onClose={onClose}
    >
      <MemberWords member={member} />
      <MemberWords member={duplicate} />
      <p>{t("They become one member, with the tournaments of both. This cannot be undone.")}</p>
    </Confirm>
  );
}

function longestWord(name: string): string {
  return name.split(/[\s,]+/).sort((one, other) => other.length - one.length)[0] ?? "";
}

function Delete({ member, onClose }: Props) {
  return (
    <Confirm
      title={t("Delete {name}?", { name: member.person.name })}
      submitLabel={t("Delete the member")}
      isDangerous
      onSubmit={() => callOnce("members.delete", basedOn(member))}
      onClose={onClose}
    >
      <p>
        {t(
          "Their ids, year of birth and sex go from tournaments too. Their name and results stay there, and so does any account. This cannot be undone.",
        )}
      </p>
    </Confirm>
  );
}
