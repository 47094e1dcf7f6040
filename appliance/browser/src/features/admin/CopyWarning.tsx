import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

/** For when the server's status says that a copy is overdue. */
export function CopyWarning({ hasLink }: { hasLink?: boolean }) {
  return (
    <div class="callout warning">
      <Icon name="warning" />
      <p>
        {t(
          "No backup of the last 30 days is known to have left the server. If its disk fails, the backups on it go too.",
        )}
      </p>
      {hasLink && (
        <a class="button small" href="/admin/backups">
          {t("Make a copy")}
        </a>
      )}
    </div>
  );
}
