import { call, unlessMissing } from "../../../api/call";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Projector } from "../../watch/Projector";
import { Following } from "../Following";
import { useNews } from "../news";
import { WallDisplay } from "./WallDisplay";

export default function EventWallScreen({ id }: ScreenProps) {
  const load = useNews(() => unlessMissing(call("tournamentEvents.get", { eventId: id })), [id], id);
  return (
    <Following load={load} what="event">
      {({ sections, settings }) =>
        sections.length > 0 ? (
          <WallDisplay tournamentIds={sections.map(({ tournamentId }) => tournamentId)} />
        ) : (
          <Projector title={settings.name}>
            <p class="wall-empty">{t("There are no sections yet.")}</p>
          </Projector>
        )
      }
    </Following>
  );
}
