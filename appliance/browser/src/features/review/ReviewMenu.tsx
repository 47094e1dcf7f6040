import { locate } from "../../api/call";
import type { History } from "../../api/operations.gen";
import { Menu } from "../../ui/dialogs/Menu";
import { t } from "../../words/words";
import type { ReviewJob } from "./useReview";

interface Props {
  game: History;
  job: ReviewJob;
  drills?: string;
  onClose: () => void;
}

export function ReviewMenu({ game, job, drills, onClose }: Props) {
  const { gameId } = game;
  const { review } = job;
  const canGoDeeper = review?.status === "done" && !review.isDeep;
  const goDeeper = () => {
    onClose();
    job.request("deep");
  };
  return (
    <Menu
      title={t("More")}
      onClose={onClose}
      entries={[
        { icon: "cards", label: t("Drill this game's cards"), href: drills, isHidden: !drills },
        { icon: "search", label: t("Review it more deeply"), onPress: goDeeper, isHidden: !canGoDeeper },
        { icon: "download", label: t("Download PGN"), href: locate("games.pgn", { gameId }).url },
      ]}
    >
      {review?.engine && (
        <p class="hint">
          {review.isDeep
            ? t("Reviewed in depth by {engine}.", { engine: review.engine })
            : t("Reviewed by {engine}.", { engine: review.engine })}
        </p>
      )}
    </Menu>
  );
}
