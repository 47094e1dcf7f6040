import { boardsFeed, useFeed } from "../../api/feeds";
import { Reconnecting } from "../../ui/feedback/Reconnecting";
import { Loading } from "../../ui/feedback/states";
import { useSize } from "../../ui/hooks/useSize";
import { t } from "../../words/words";
import { JoinUs } from "./JoinUs";
import { Previews } from "./Previews";
import { Projector } from "./Projector";

// More than this cannot be read from the back of a room.
const MOST_BOARDS = 8;
const FEW_BOARDS = 3;

export default function WallScreen() {
  const { latest, receivedAt, isCurrent } = useFeed(boardsFeed);
  const { live = [], recent = [] } = latest ?? {};
  // Results fill a wall that would be nearly bare.
  const games = [...live, ...recent].slice(0, Math.min(Math.max(live.length, FEW_BOARDS), MOST_BOARDS));
  const rows = games.length > FEW_BOARDS ? 2 : 1;
  const { box, width, height } = useSize();
  const grid = {
    "--rows": rows,
    "--columns": Math.ceil(games.length / rows),
    "--width": `${width}px`,
    "--height": `${height}px`,
  };
  return (
    <Projector
      title={
        live.length === 0 && recent.length > 0
          ? t("Just finished", { context: "heading: games" })
          : t("Playing now", { context: "heading: games" })
      }
    >
      <Reconnecting warning={isCurrent ? undefined : t("Reconnecting… The boards may be out of date.")} />
      <div class="wall">
        <div ref={box} class="wall-boards" style={grid}>
          {!latest && <Loading />}
          {games.length > 0 && <Previews games={games} receivedAt={receivedAt} />}
          {latest && games.length === 0 && (
            <p class="wall-empty">
              <strong>{t("Nobody is playing yet")}</strong>{" "}
              <span class="muted">{t("Games show up here as they start.")}</span>
            </p>
          )}
        </div>
        <section class="wall-join">
          <h2>{t("Join us")}</h2>
          <JoinUs />
        </section>
      </div>
    </Projector>
  );
}
