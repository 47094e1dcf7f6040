import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ClubMember } from "../../api/operations.gen";
import { ShowMore } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { usePages } from "../../ui/hooks/usePages";
import { useSettled } from "../../ui/hooks/useSettled";
import { t } from "../../words/words";

const TYPING_MS = 200;

export function useMembers(onlyDuplicates = false, initialSearch = "") {
  const [typed, setTyped] = useState(initialSearch);
  const search = useSettled(typed.trim(), TYPING_MS);
  const pages = usePages(
    (cursor) => call("members.list", { search, onlyDuplicates, cursor }),
    [search, onlyDuplicates],
  );
  return { ...pages, typed, setTyped };
}

type Search = ReturnType<typeof useMembers>;

export function SearchBox({ search }: { search: Search }) {
  return (
    <input
      type="search"
      aria-label={t("Search members")}
      placeholder={t("Name, id, club or school")}
      maxLength={80}
      value={search.typed}
      onInput={(event) => search.setTyped(event.currentTarget.value)}
    />
  );
}

interface ListProps {
  search: Search;
  exceptId?: string;
  /** The inside of each row. */
  children: (member: ClubMember) => ComponentChildren;
}

export function MemberList({ search, exceptId, children }: ListProps) {
  return (
    <>
      <Loaded load={search}>
        {(pages) => {
          const found = pages.flatMap(({ members }) => members).filter((one) => one.memberId !== exceptId);
          if (pages[0]?.total === 0) {
            return (
              <Empty icon="people">
                {t("There are no members yet. Whoever is entered in a tournament becomes one.")}
              </Empty>
            );
          }
          if (found.length === 0) {
            return <Empty icon="person">{t("Nobody has a name like that. Try fewer letters.")}</Empty>;
          }
          return (
            <ul class="rows">
              {found.map((member) => (
                <li key={member.memberId} class="row">
                  {children(member)}
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
      <ShowMore label={t("Show more people")} look="show-more" onClick={search.showMore} />
    </>
  );
}

/** With enough to tell two of one name apart. */
export function MemberWords({ member }: { member: ClubMember }) {
  const { name, title, club, birthYear, fideId, nationalId, fideRating, nationalRating } = member.person;
  const facts = [
    club,
    birthYear && t("Born {year}", { year: birthYear }),
    fideId && t("FIDE id {id}", { id: fideId }),
    nationalId && t("National id {id}", { id: nationalId }),
    member.username && t("Account {username}", { username: member.username }),
    !member.isShared && t("Private", { context: "a member whom not every coach sees" }),
  ];
  return (
    <span class="row-words">
      <span class="row-title">
        {title && <span class="tag">{title}</span>} <span class="clamped">{name}</span>{" "}
        <span class="rating">{fideRating ?? nationalRating}</span>
      </span>
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </span>
  );
}
