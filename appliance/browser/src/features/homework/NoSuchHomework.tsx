import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";

export function NoSuchHomework() {
  return (
    <MessagePage title={t("No such homework")} icon="clipboard">
      <p>{t("This homework is gone or not ready yet, or it is not for your class.")}</p>
      <SignInToSee />
      <a class="button primary" href="/learn/homework">
        {t("See my homework")}
      </a>
    </MessagePage>
  );
}
