import type { ChallengeEnded } from "../../../api/operations.gen";
import { socket } from "../../../api/socket";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { markedName } from "../../accounts/names/BotTag";

const ADVICE: Record<NonNullable<ChallengeEnded["reason"]>, string> = {
  generic: "",
  later: t("Ask again later."),
  tooFast: t("Try a slower clock."),
  tooSlow: t("Try a faster clock."),
  timeControl: t("Try another clock."),
  rated: t("Try a rated game."),
  casual: t("Try a game that is not rated."),
  standard: t("Try standard chess."),
  variant: t("Try another kind of chess."),
  noBot: t("They do not play bots.", { context: "one player" }),
  onlyBot: t("They play only bots.", { context: "one player" }),
};

/** Says why a challenge has vanished. Returns the function that stops listening. */
export function tellOfDeclines(): () => void {
  return socket.listen({
    received(message) {
      if (message.t !== "challengeEnded" || !message.challenge.to || !message.reason) return;
      const refusal = t("{name} said no.", { name: markedName(message.challenge.to) });
      notify(`${refusal} ${ADVICE[message.reason]}`);
    },
  });
}
