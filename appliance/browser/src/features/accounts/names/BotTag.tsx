import { t } from "../../../words/words";
import { realNameOf } from "./pupils";
import { inReadersWords } from "./standIns";

export function BotTag() {
  return (
    <span class="tag" title={t("A program plays this account")}>
      {t("BOT", { context: "a tag beside the name of a program" })}
    </span>
  );
}

/** For a name inside a sentence, where a tag cannot go. A coach gets their pupil's real name. */
export function markedName({ name, bot, userId }: { name: string; bot?: boolean; userId?: string }): string {
  return bot ? t("BOT {name}", { name }) : (realNameOf(userId) ?? inReadersWords(name));
}
