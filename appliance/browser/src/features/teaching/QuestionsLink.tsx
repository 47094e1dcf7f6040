import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";
import { questionsPath } from "./paths";

export function QuestionsLink({ classId }: { classId: string }) {
  return (
    <a class="button small" href={questionsPath(classId)}>
      <Icon name="list" />
      {t("Past questions")}
    </a>
  );
}
