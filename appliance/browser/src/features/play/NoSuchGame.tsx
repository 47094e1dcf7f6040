import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";

export function NoSuchGame() {
  return (
    <MessagePage title={t("No such game")} icon="rook">
      <p>{t("There is no game at this address that you can see. Check that you have the whole link.")}</p>
      <SignInToSee />
      <a class="button" href="/new">
        {t("Start a game")}
      </a>
    </MessagePage>
  );
}
