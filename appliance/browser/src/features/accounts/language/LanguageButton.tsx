import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/buttons";
import { t } from "../../../words/words";
import { LanguageDialog } from "./LanguageDialog";

/** The globe is for someone who cannot read the page's language. */
export function LanguageButton({ isIconOnly }: { isIconOnly?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  return (
    <>
      {isIconOnly ? (
        <IconButton icon="globe" label={t("Language")} onClick={open} />
      ) : (
        <Button icon="globe" onClick={open}>
          {t("Language")}
        </Button>
      )}
      {isOpen && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
