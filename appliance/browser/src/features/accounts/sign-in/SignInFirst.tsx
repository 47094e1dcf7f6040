import { withReturn } from "../../../state/router";
import type { IconName } from "../../../ui/Icon";
import { MessagePage } from "../../../ui/Page";
import { t } from "../../../words/words";

interface Props {
  title: string;
  icon?: IconName;
  /** What it is that needs an account. */
  children: string;
}

export function SignInFirst({ title, icon = "key", children }: Props) {
  return (
    <MessagePage title={title} icon={icon}>
      <p>{children}</p>
      <a class="button primary" href={withReturn("/sign-in")}>
        {t("Sign in")}
      </a>
    </MessagePage>
  );
}

const TO_SEE = {
  class: t("Sign in with your card or your password to see your class."),
  homework: t("Sign in with your card or your password to see this homework."),
};

interface PupilProps {
  title?: string;
  what?: keyof typeof TO_SEE;
}

/** For the pages that a pupil is sent to. */
export function PupilSignIn({ title = t("Classes"), what = "class" }: PupilProps) {
  return (
    <SignInFirst title={title} icon="people">
      {TO_SEE[what]}
    </SignInFirst>
  );
}
