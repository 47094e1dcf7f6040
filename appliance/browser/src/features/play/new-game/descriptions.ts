import type { RosterEntry } from "../../../api/operations.gen";
import { t } from "../../../words/words";

const DESCRIPTIONS = new Map(
  Object.entries({
    Chick: t("Just learning the moves. A beginner can win.", { context: "describes Chick" }),
    Wren: t("Gives pieces away, and misses yours.", { context: "describes Wren" }),
    Sparrow: t("Takes what you leave lying around.", { context: "describes Sparrow" }),
    Robin: t("Careful with its pieces, but has no plan.", { context: "describes Robin" }),
    Starling: t("Plays sensibly, with a slip now and then.", { context: "describes Starling" }),
    Magpie: t("Spots forks and pins.", { context: "describes Magpie" }),
    Jay: t("Solid, and quick to punish a mistake.", { context: "describes Jay" }),
    Jackdaw: t("Sees several moves ahead.", { context: "describes Jackdaw" }),
    Falcon: t("Hardly ever slips.", { context: "describes Falcon" }),
    Raven: t("Stockfish at full strength.", { context: "describes Raven" }),
    Mockingbird: t("Plays as well as you do, and keeps up as you improve.", {
      context: "describes Mockingbird",
    }),
  }),
);

/** An opponent that the operator added is described in the operator's words. */
export function descriptionOf({ name, description }: RosterEntry): string {
  return DESCRIPTIONS.get(name) ?? description;
}
