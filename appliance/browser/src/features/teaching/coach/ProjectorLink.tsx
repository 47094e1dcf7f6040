import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { projectorPath } from "../paths";

/** In a tab of its own, to be dragged to the other screen. */
export function ProjectorLink({ classId, look }: { classId: string; look?: string }) {
  return (
    <a class={look} href={projectorPath(classId)} target="_blank" rel="noopener">
      <Icon name="screen" />
      {t("Open the projector")}
    </a>
  );
}
