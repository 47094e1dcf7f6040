import type { ClassDetails } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

/** Nothing for an admin who is not one of the class's own coaches. */
export function TermLink({ group: { classId, coaches } }: { group: ClassDetails }) {
  const { me } = useServer();
  if (!me || !coaches.includes(me.username)) return null;
  return (
    <a class="button small" href={`/classes/${classId}/term`}>
      <Icon name="table" />
      {t("The term", { context: "a school term" })}
    </a>
  );
}
