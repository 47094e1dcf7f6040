import { MessagePage } from "../../../ui/Page";
import { t } from "../../../words/words";
import { SignInToSee } from "./SignInToSee";

export default function NotFoundScreen({ mayBePrivate }: { id?: string; mayBePrivate?: boolean }) {
  return (
    <MessagePage title={t("No such page")} icon="rook">
      <p>{t("There is nothing at this address. Check that you have the whole link.")}</p>
      {mayBePrivate && <SignInToSee />}
      <a class="button primary" href="/">
        {t("Go to the home page")}
      </a>
    </MessagePage>
  );
}
