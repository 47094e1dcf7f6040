import { call } from "../api/call";
import { useServer } from "../api/session";
import { useLoad } from "../ui/useLoad";

/** The address of the drills on a game, once its review has made the reader some cards. */
export function useDrillsLink(gameId: string, isReviewed: boolean): string | undefined {
  const mayHaveCards = useServer().me?.role !== "guest" && isReviewed;
  const load = useLoad(
    async () => (mayHaveCards ? (await call("training.cards", { gameId })).cards.length : 0),
    [mayHaveCards],
  );
  return load.value ? `/learn/drill?game=${gameId}` : undefined;
}
