import type { Color } from "chessops/types";
import { locate } from "../../api/call";
import type { History } from "../../api/operations.gen";
import type { Step } from "../../rules/timeline";
import { Menu } from "../../ui/dialogs/Menu";
import { t } from "../../words/words";
import { PLAY_FROM_HERE, PlayFromHereDialog } from "../play/new-game/PlayFromHereDialog";
import type { ReviewJob } from "./useReview";

interface Props {
  game: History;
  job: ReviewJob;
  drills?: string;
  /** What is on the board, and which way up. */
  step: Step;
  side: Color;
  onMoments: () => void;
  onClose: () => void;
}

export function ReviewMenu({ game, job, drills, step, side, onMoments, onClose }: Props) {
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
        { icon: "star", label: t("Key moments"), onPress: onMoments },
        {
          icon: "computer",
          label: PLAY_FROM_HERE,
          opens: (
            <PlayFromHereDialog
              step={step}
              isChess960={game.variant === "chess960"}
              side={side}
              onClose={onClose}
            />
          ),
        },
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
