import { call } from "../../../api/call";
import type { DrillCard } from "../../../api/operations.gen";
import { Menu } from "../../../ui/dialogs/Menu";
import { Problem } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";

type Change = "training.bury" | "training.suspend" | "training.restore" | "training.remove";

/** Where the card came from. A mistake has a review; any other game opens on the analysis board. */
export function sourceOf({ kind, gameId, ply = 0 }: DrillCard): string | undefined {
  if (!gameId) return undefined;
  return kind === "mistake" ? `/review/${gameId}?ply=${ply + 1}` : `/analysis?game=${gameId}&ply=${ply}`;
}

interface Props {
  card: DrillCard;
  onChanged: () => void;
  onClose: () => void;
}

export function CardMenu({ card, onChanged, onClose }: Props) {
  const action = useAction();
  const source = sourceOf(card);
  const change = (name: Change, news: string) => () =>
    action.run(async () => {
      await call(name, { cardId: card.cardId });
      notify(news);
      onClose();
      onChanged();
    });
  const restore = change("training.restore", t("The card is back in your drills."));
  const bury = change("training.bury", t("The card is put away for today."));
  const suspend = change("training.suspend", t("Paused. Find it under All cards."));

  return (
    <Menu
      title={t("This card", { context: "a drill card" })}
      onClose={onClose}
      entries={[
        { icon: "search", label: t("See the game"), href: source, isHidden: !source },
        card.state === "buried" || card.state === "suspended"
          ? { icon: "undo", label: t("Bring it back", { context: "a drill card" }), onPress: restore }
          : { icon: "calendar", label: t("Not today"), onPress: bury },
        {
          icon: "pause",
          label: t("Pause it until I say", { context: "a drill card" }),
          onPress: suspend,
          isHidden: card.state === "suspended",
        },
        {
          icon: "bin",
          label: t("Remove it for good", { context: "a drill card" }),
          onPress: change("training.remove", t("The card is gone.")),
        },
      ]}
    >
      <Problem text={action.problem} />
    </Menu>
  );
}
