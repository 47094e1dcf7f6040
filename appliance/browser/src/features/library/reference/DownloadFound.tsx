import { locate } from "../../../api/call";
import { Button } from "../../../ui/buttons";
import { notify } from "../../../ui/feedback/Toast";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";

interface Props {
  query: string;
  total: number;
  most: number;
}

/** Downloads the reference games that a search found, if they are few enough. */
export function DownloadFound({ query, total, most }: Props) {
  if (total > most) {
    const reason = t(
      "You can download up to {most, number} reference games at once. Narrow the search first.",
      { most },
    );
    return (
      <Button look="small" icon="download" onClick={() => notify(reason)}>
        {t("Download")}
      </Button>
    );
  }
  const { url } = locate("library.export", { q: query || "all", among: "reference" });
  return (
    <a class="button small" href={url} download>
      <Icon name="download" />
      {t("Download")}
    </a>
  );
}
