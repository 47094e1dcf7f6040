import { call } from "../../../api/call";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { pupils } from "../../accounts/names/pupils";
import { LearnPage } from "../LearnPage";
import { InsightCharts } from "./InsightCharts";
import { filterIn } from "./insightWords";

const PERIODS = [
  { value: 0, label: t("All time") },
  { value: 30, label: t("Last 30 days") },
  { value: 90, label: t("Last 3 months") },
  { value: 365, label: t("Last year", { context: "the last 365 days" }) },
];

export default function InsightsScreen() {
  return (
    <LearnPage
      forAccounts={t("With an account, you can see how your play is growing and where games slip away.")}
    >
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

  return (
    <>
      <div class="pair">
        {others.length > 0 && (
          <Select
            label={t("Player")}
            options={[{ value: "", label: t("Me", { context: "choice: whose insights" }) }, ...others]}
            value={userId ?? ""}
            onChange={(value) => changeSearch({ userId: value }, { replace: true })}
          />
        )}
        <Select
          label={t("Games from", { context: "label: a period, such as Last 30 days" })}
          options={PERIODS}
          value={days ?? 0}
          onChange={(value) => changeSearch({ days: String(value || "") }, { replace: true })}
        />
      </div>
      <Loaded load={load}>
        {(insights) =>
          insights.games > 0 ? (
            <InsightCharts insights={insights} scope={scope} />
          ) : (
            <Empty icon="chart">
              <p>
                {days
                  ? t("No finished games yet in that time. Each one adds to the charts here.")
                  : t("No finished games yet. Each one adds to the charts here.")}
              </p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
