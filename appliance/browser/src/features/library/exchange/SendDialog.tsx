import { call, locate } from "../../../api/call";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { FactList } from "../../../ui/figures/FactList";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import type { CollectionDialogProps } from "../collections/CollectionMenu";
import { contents } from "../words";
import { ClubName, Fingerprint } from "./clubs";

export function SendDialog({ collection: { collectionId }, onClose }: CollectionDialogProps) {
  const load = useLoad(() => call("collections.fileSummary", { collectionId }), [collectionId]);
  return (
    <Dialog title={t("Send to another club")} onClose={onClose}>
      <Loaded load={load}>
        {({ club, games, positions, withheld }) => (
          <>
            <FactList
              facts={{
                [t("Holds", { context: "label: what a file contains" })]: contents({
                  games,
                  positionCount: positions,
                }),
                [t("Signed as", { context: "label: the club that signs a file" })]: <ClubName club={club} />,
                [t("Fingerprint")]: <Fingerprint club={club} />,
              }}
            />
            <p>
              {t(
                "Anyone who gets the file can read it, with all the notes that you see here, even your private ones. They open it with Import a collection, and should see this fingerprint.",
              )}
            </p>
            {withheld > 0 && (
              <p class="callout">
                {t(
                  "The file leaves out {count, plural, one {# game} other {# games}}. Other people's private games are not passed on.",
                  { count: withheld },
                )}
              </p>
            )}
            {!club.name && <p class="hint">{t("An admin can give your club a name on the admin page.")}</p>}
            <a class="button primary" href={locate("collections.export", { collectionId }).url} download>
              <Icon name="download" />
              {t("Download the file")}
            </a>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
