import { withReturn } from "../../../state/router";
import { Empty } from "../../../ui/feedback/states";
import type { IconName } from "../../../ui/Icon";
import { t } from "../../../words/words";

/** Tells a guest what an account would give them here. */
export function SignUpFirst({ icon, promise }: { icon: IconName; promise: string }) {
  return (
    <Empty icon={icon}>
      <p>{promise}</p>
      <div class="button-row">
        <a class="button primary" href={withReturn("/sign-up")}>
          {t("Create an account")}
        </a>
        <a class="button" href={withReturn("/sign-in")}>
          {t("Sign in")}
        </a>
      </div>
    </Empty>
  );
}
