import { call, unlessMissing } from "../api/call";
import type { ScreenProps } from "../app/screens";
import { Following } from "../tournaments/Following";
import { useNews } from "../tournaments/news";
import { WallDisplay } from "../tournaments/WallDisplay";
import { Projector } from "../watch/Projector";

export default function EventWall({ id }: ScreenProps) {
  const load = useNews(() => unlessMissing(call("tournamentEvents.get", { eventId: id })), [id], id);
  return (
    <Following load={load} what="event">
      {({ sections, settings }) =>
        sections.length > 0 ? (
          <WallDisplay tournamentIds={sections.map(({ tournamentId }) => tournamentId)} />
        ) : (
          <Projector title={settings.name}>
            <p class="wall-empty">There are no sections yet.</p>
          </Projector>
        )
      }
    </Following>
  );
}
