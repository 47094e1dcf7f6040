import { call } from "../api/call";
import type { Member } from "../api/operations.gen";
import { useServer } from "../api/session";
import { useLoad } from "../ui/useLoad";
import { term } from "./query";

export const EVERYTHING = "all";

async function loadPupils(coach?: string): Promise<Member[]> {
  const { classes } = await call("classes.list", {});
  const coached = classes.filter((group) => group.part === "coach" && group.coach === coach);
  const groups = await Promise.all(coached.map(({ classId }) => call("classes.get", { classId })));
  const members = groups.flatMap((group) => group.members).filter((member) => member.accepted);
  return [...new Map(members.map((member) => [member.userId, member])).values()];
}

/** Whose games to search. Each choice but `EVERYTHING` is a search term. */
export function ScopePicker({ scope, onChange }: { scope: string; onChange: (scope: string) => void }) {
  const { me } = useServer();
  const pupils = useLoad(async () => (me?.role === "player" ? [] : loadPupils(me?.username)), []).value ?? [];
  return (
    <select aria-label="Whose games" value={scope} onChange={(event) => onChange(event.currentTarget.value)}>
      <option value="mine">My games</option>
      <option value={EVERYTHING}>All games</option>
      {pupils.length > 0 && (
        <optgroup label="Pupils">
          <option value="pupils">My pupils' games</option>
          {pupils.map(({ username, realName }) => (
            <option key={username} value={term("owner", username)}>
              {realName || username}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
