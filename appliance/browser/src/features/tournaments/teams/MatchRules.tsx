import type { LeagueDetails } from "../../../api/operations.gen";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { upTo } from "../fields";

const MOST_BOARDS = 20;
export const LONGEST_TEAM_NAME = 32;

type Colors = LeagueDetails["homeColors"];

function alternating(boards: number, first?: Colors[number]): Colors {
  return upTo(boards).map((board) => ((board % 2 === 1) === (first === "w") ? "w" : "b"));
}

/** How many boards a match has, and the home team's colour on each. */
export function MatchRules({ colors, onChange }: { colors: Colors; onChange: (colors: Colors) => void }) {
  return (
    <div class="pair bottom-aligned">
      <Select
        label={t("Boards", { context: "label: how many boards a team match has" })}
        options={upTo(MOST_BOARDS).map((value) => ({ value, label: String(value) }))}
        value={colors.length}
        onChange={(boards) => onChange(alternating(boards, colors[0]))}
      />
      <Select<Colors[number]>
        label={t("White on board 1")}
        options={[
          { value: "w", label: t("Home team") },
          { value: "b", label: t("Visiting team") },
        ]}
        value={colors[0] ?? "w"}
        onChange={(first) => onChange(alternating(colors.length, first))}
      />
    </div>
  );
}
