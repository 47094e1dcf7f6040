import type { Profile } from "../../api/operations.gen";
import { useStore } from "../../state/store";
import { Icon } from "../../ui/Icon";
import { rich } from "../../words/rich";
import { saysKnowsTheMoves } from "./standing";

const NEW_FOR_MS = 14 * 24 * 3600 * 1000;

/** The way into First steps from the home page, for guests and new members. */
export function LearnTheMoves({ me }: { me: Profile }) {
  const hasSaidSo = useStore(saysKnowsTheMoves);
  const isNewMember = me.role === "player" && Date.now() - Date.parse(me.createdAt) < NEW_FOR_MS;
  if (hasSaidSo || !(me.role === "guest" || isNewMember)) return null;
  return (
    <a class="learn-the-moves" href="/learn/steps">
      <Icon name="star" />
      <span>{rich("New to chess? <strong>Learn the moves</strong>", { strong: <strong /> })}</span>
      <Icon name="next" />
    </a>
  );
}
