import { call } from "../api/call";
import { useServer } from "../api/session";
import { address, navigate } from "../app/router";
import { useStore } from "../state/store";
import { InsightCharts } from "../training/InsightCharts";
import { filterIn, type GameFilter, withFilter } from "../training/insightWords";
import { LearnPage } from "../training/LearnPage";
import { Select } from "../ui/Select";
import { Empty, Loaded } from "../ui/states";
import { useLoad } from "../ui/useLoad";

const PERIODS = [
  { value: 0, label: "All time" },
  { value: 30, label: "Last 30 days" },
  { value: 90, label: "Last 3 months" },
  { value: 365, label: "Last year" },
];

export default function Insights() {
  return (
    <LearnPage forAccounts="With an account, you can see how your play is growing and where games slip away.">
      <ChosenInsights />
    </LearnPage>
  );
}

async function pupilsOf(coach: string) {
  const { classes } = await call("classes.list", {});
  const own = classes.filter((group) => group.part === "coach" && group.coach === coach);
  const groups = await Promise.all(own.map(({ classId }) => call("classes.get", { classId })));
  const members = groups.flatMap((group) =>
    group.members
      .filter(({ accepted }) => accepted)
      .map(({ userId, realName }) => ({ value: userId, label: `${realName} (${group.name})` })),
  );
  return [...new Map(members.map((member) => [member.value, member])).values()];
}

function ChosenInsights() {
  const { me } = useServer();
  const { userId, days } = filterIn(useStore(address).searchParams);
  const scope = { userId, days };
  const load = useLoad(() => call("insights.get", scope), [userId, days]);
  const pupils = useLoad(async () => (me && me.role !== "player" ? pupilsOf(me.username) : []), []).value;
  const show = (change: GameFilter) =>
    navigate(withFilter("/learn/insights", { ...scope, ...change }), { replace: true });

  return (
    <>
      <div class="pair">
        {pupils && pupils.length > 0 && (
          <Select
            label="Player"
            options={[{ value: "", label: "Me" }, ...pupils]}
            value={userId ?? ""}
            onChange={(value) => show({ userId: value || undefined })}
          />
        )}
        <Select
          label="Games from"
          options={PERIODS}
          value={days ?? 0}
          onChange={(value) => show({ days: value || undefined })}
        />
      </div>
      <Loaded load={load}>
        {(insights) =>
          insights.games > 0 ? (
            <InsightCharts insights={insights} scope={scope} />
          ) : (
            <Empty icon="chart">
              <p>No finished games yet{days ? " in that time" : ""}. Each one adds to the charts here.</p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
