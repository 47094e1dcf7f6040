import { call } from "../../../api/call";
import { useServer } from "../../../api/session";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Page } from "../../../ui/Page";
import { Tabs } from "../../../ui/Tabs";
import { t } from "../../../words/words";
import { SignUpFirst } from "../../accounts/sign-in/SignUpFirst";
import { type GameSource, SourceChoice } from "../repertoire/SourceChoice";
import { OpponentPicker } from "./OpponentPicker";
import { TheirOpenings } from "./TheirOpenings";

const TABS = {
  white: t("They have White", { context: "one opponent" }),
  black: t("They have Black", { context: "one opponent" }),
};

export default function PrepareScreen() {
  const { searchParams } = useStore(address);
  const isGuest = useServer().me?.role === "guest";
  const player = searchParams.get("player");
  const among = searchParams.get("among") === "reference" ? "reference" : "all";
  if (player && !isGuest) return <Preparation player={player} among={among} />;
  return (
    <Page title={t("Prepare against a player")} width="medium">
      {isGuest ? (
        <SignUpFirst
          icon="learn"
          promise={t(
            "With an account, you can see which openings an opponent plays, and where you have no answer.",
          )}
        />
      ) : (
        <OpponentPicker />
      )}
    </Page>
  );
}

function Preparation({ player, among }: { player: string; among: GameSource }) {
  const color = useStore(address).searchParams.get("they") === "black" ? "black" : "white";
  const load = useLoad(() => call("library.prepare", { player, among }), [player, among]);
  const change = (fields: Record<string, string>) => changeSearch(fields, { replace: true });
  const another = <a href="/learn/prepare">{t("Another player")}</a>;
  return (
    <Page
      title={t("Prepare against {player}", { player })}
      width="roomy"
      look="preparation"
      actions={another}
    >
      <SourceChoice value={among} onChange={(chosen) => change({ among: chosen })} />
      <Tabs
        label={t("Their colour", { context: "one opponent" })}
        tabs={TABS}
        value={color}
        onChange={(they) => change({ they })}
      >
        <Loaded load={load}>
          {({ indexing, [color]: openings }) => (
            <>
              {indexing ? (
                <p class="hint">
                  {t("{count, plural, one {# game} other {# games}} still to be counted.", {
                    count: indexing,
                  })}
                </p>
              ) : null}
              <TheirOpenings key={color} openings={openings} opponent={{ player, among, color }} />
            </>
          )}
        </Loaded>
      </Tabs>
    </Page>
  );
}
