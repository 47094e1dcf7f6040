import type { Scope } from "../../../api/operations.gen";
import { t } from "../../../words/words";

export const SCOPE_NAMES: Record<Scope, string> = {
  "board:play": t("Play games as me"),
  "bot:play": t("Play games as a bot"),
  "challenge:read": t("See my challenges"),
  "challenge:write": t("Send and answer challenges"),
  "study:read": t("Read my library and training"),
  "study:write": t("Change my library and training"),
  "tournament:write": t("Run tournaments"),
};
