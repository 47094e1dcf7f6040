// Settles each name before anything is drawn, so that no part of a page can show one that it should not.
import type { OwnPupil } from "../../../api/operations.gen";
import type { Contents } from "./gathering";

/** The fields that hold what a director may have typed. */
const TYPED = ["name", "school"];

/** Also with the surname first, as a rating report wants it. Any of the last words may be the surname. */
function spellings(realName: string): string[] {
  const words = realName.toLowerCase().split(/[\s,]+/);
  const turned = words.slice(1).flatMap((_, index) => {
    const [first, rest] = [words.slice(0, index + 1).join(" "), words.slice(index + 1).join(" ")];
    return [" ", ",", ", "].map((gap) => rest + gap + first);
  });
  return [realName.toLowerCase(), words.join(" "), ...turned];
}

/** Puts usernames for the pupils' full names in a text. A first name alone could be anyone's. */
function disguiser(pupils: Map<string, string>): (text: string) => string {
  const fullNames = [...pupils.keys()].filter((name) => /[ ,]/.test(name));
  if (fullNames.length === 0) return (text) => text;
  const patterns = fullNames
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const anyName = new RegExp(`(^|\\P{L})(${patterns.join("|")})(?!\\p{L})`, "giu");
  return (text) =>
    text.replace(anyName, (_, before, name) => before + (pupils.get(name.toLowerCase()) ?? "…"));
}

/** The row of someone who was last entered by name has their account's real name, but not its id. */
function withAccounts({ season, tournaments }: Contents): Contents["season"] {
  const entered = new Set(tournaments.flatMap(({ details }) => details.entrants.map(({ name }) => name)));
  const known = tournaments.flatMap(({ details }) => Object.entries(details.realNames));
  const accounts = new Map(known.filter(([, name]) => !entered.has(name)).map(([id, name]) => [name, id]));
  const rows = season?.rows.map((row) => ({ ...row, userId: row.userId ?? accounts.get(row.name) }));
  return season && rows && { ...season, rows };
}

/** Accounts' ids are taken out too: with one, a screen's component would look up the real name itself. */
export function withPublishedNames(
  contents: Contents,
  pupils: OwnPupil[],
  showsRealNames: boolean,
): Contents {
  const names = new Map<string | undefined, string>();
  for (const { details } of contents.tournaments) {
    for (const { userId, name } of details.entrants) {
      if (userId) names.set(userId, (showsRealNames && details.realNames[userId]) || name);
    }
  }
  const hidden = showsRealNames ? [] : pupils;
  const usernames = new Map<string, string>();
  for (const { realName, username } of hidden) {
    for (const spelling of spellings(realName)) usernames.set(spelling, username);
  }
  // One pupil's name may be another's, turned round.
  for (const { realName, username } of hidden) usernames.set(realName.toLowerCase(), username);
  const disguise = disguiser(usernames);

  return JSON.parse(JSON.stringify({ ...contents, season: withAccounts(contents) }), (key, value) => {
    if (key === "realNames") return {};
    if (typeof value === "string") return TYPED.includes(key) ? disguise(value) : value;
    if (!value?.userId) return value;
    // A season's rows come with real names. One who has since left its tournaments has no other.
    const name = names.get(value.userId) ?? "…";
    return { ...value, name, userId: undefined };
  });
}
