import { call } from "../../../api/call";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Empty } from "../../../ui/feedback/states";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { Page } from "../../../ui/Page";
import { sideName, t } from "../../../words/words";
import { GuestNotice } from "../../accounts/GuestNotice";
import { GameList } from "./GameList";

const PAGE_SIZE = 18;

const STATUSES: Option<"" | "ongoing" | "finished">[] = [
  { value: "", label: t("All", { context: "filter: games" }) },
  { value: "ongoing", label: t("In progress", { context: "filter: games" }) },
  { value: "finished", label: t("Finished", { context: "filter: games" }) },
];

const SIDES: Option<"" | "w" | "b">[] = [
  { value: "", label: t("Any colour") },
  { value: "w", label: sideName("white") },
  { value: "b", label: sideName("black") },
];

export default function MyGamesScreen() {
  const { searchParams } = useStore(address);
  const status = STATUSES.find(({ value }) => value === searchParams.get("status"))?.value ?? "";
  const color = SIDES.find(({ value }) => value === searchParams.get("color"))?.value ?? "";

  return (
    <Page title={t("My games")}>
      <div class="filters">
        <Choice
          legend={t("Show", { context: "label of a filter" })}
          isLegendHidden
          options={STATUSES}
          value={status}
          onChange={(status) => changeSearch({ status }, { replace: true })}
        />
        <Choice
          legend={t("My colour")}
          isLegendHidden
          options={SIDES}
          value={color}
          onChange={(color) => changeSearch({ color }, { replace: true })}
        />
      </div>
      <GameList
        key={status + color}
        loadPage={(cursor) =>
          call("games.mine", {
            limit: PAGE_SIZE,
            status: status || undefined,
            color: color || undefined,
            cursor,
          })
        }
        whenEmpty={
          <Empty icon="rook">
            <p>
              {status || color
                ? t("None of your games match.")
                : t("No games yet. Every game you play is kept here.")}
            </p>
            <a class="button primary" href="/new">
              {t("Start a game")}
            </a>
          </Empty>
        }
      />
      <GuestNotice />
    </Page>
  );
}
