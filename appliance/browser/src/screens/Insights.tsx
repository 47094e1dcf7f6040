import { call } from "../api/call";
import { address, navigate } from "../app/router";
import { pupils } from "../players/pupils";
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

function ChosenInsights() {
  const { userId, days } = filterIn(useStore(address).searchParams);
  const scope = { userId, days };
  const load = useLoad(() => call("insights.get", scope), [userId, days]);
  const others = useStore(pupils).map((pupil) => ({
    value: pupil.userId,
    label: `${pupil.realName} (${pupil.className})`,
  }));
  const show = (change: GameFilter) =>
    navigate(withFilter("/learn/insights", { ...scope, ...change }), { replace: true });

  return (
    <>
      <div class="pair">
        {others.length > 0 && (
          <Select
            label="Player"
            options={[{ value: "", label: "Me" }, ...others]}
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
