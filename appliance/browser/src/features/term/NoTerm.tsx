import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";

export function NoTerm({ title = t("The term", { context: "a school term" }) }: { title?: string }) {
  return (
    <MessagePage title={title} icon="people">
      <p>{t("This class is gone, or you are not one of its coaches.")}</p>
      <SignInToSee />
      <a class="button primary" href="/classes">
        {t("See my classes")}
      </a>
    </MessagePage>
  );
}
