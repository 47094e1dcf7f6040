import { call } from "../api/call";
import type { Member } from "../api/operations.gen";
import { useServer } from "../api/session";
import { Choice } from "../ui/Choice";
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
  const isAboutPupils = scope !== "mine" && scope !== EVERYTHING;
  const options = [
    { value: "mine", label: "Mine" },
    ...(pupils.length > 0 || isAboutPupils ? [{ value: "pupils", label: "My pupils'" }] : []),
    { value: EVERYTHING, label: "Everyone's" },
  ];
  return (
    <div class="filters">
      <Choice
        legend="Whose games"
        isLegendHidden
        options={options}
        value={isAboutPupils ? "pupils" : scope}
        onChange={onChange}
      />
      {isAboutPupils && (
        <select aria-label="Pupil" value={scope} onChange={(event) => onChange(event.currentTarget.value)}>
          <option value="pupils">All my pupils</option>
          {pupils.map(({ username, realName }) => (
            <option key={username} value={term("owner", username)}>
              {realName || username}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
