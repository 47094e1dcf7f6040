import { call } from "../../api/call";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";
import { teachingPath } from "./paths";

/** The way in from a class's page, which also shows that a lesson has been left on. */
export function TeachLink({ classId }: { classId: string }) {
  const isOn = useLoad(() => call("teaching.get", { classId }), [classId]).value?.board !== undefined;
  return (
    <a class="button primary" href={teachingPath(classId)}>
      <Icon name="screen" />
      {isOn ? t("Back to the lesson") : t("Teach a lesson")}
    </a>
  );
}
