import type { ComponentChildren } from "preact";
import type { Member } from "../../api/operations.gen";
import { alphabetically } from "../../words/formats";
import { t } from "../../words/words";
import { profilePath } from "../accounts/names/PersonName";

interface Props {
  members: Member[];
  button: (member: Member) => ComponentChildren;
}

export function Members({ members, button }: Props) {
  const sorted = [...members].sort((one, other) => alphabetically(one.realName, other.realName));
  return (
    <ul class="rows in-columns">
      {sorted.map((member) => (
        <li key={member.userId} class="row">
          <div class="row-words">
            <span class="row-title">
              <a class="clipped" href={profilePath(member.username)}>
                {member.realName}
              </a>{" "}
              {!member.accepted && (
                <span class="tag warning">{t("Invited", { context: "a tag beside a person" })}</span>
              )}
              {member.suspended && (
                <span class="tag warning">{t("Suspended", { context: "a tag beside a person" })}</span>
              )}
              {member.accepted && member.isHere && (
                <span class="tag">{t("Here", { context: "a tag beside a person who is online" })}</span>
              )}
            </span>{" "}
            <span class="hint">{member.username}</span>
          </div>
          {button(member)}
        </li>
      ))}
    </ul>
  );
}
