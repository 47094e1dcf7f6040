import { useEffect } from "preact/hooks";
import { call } from "../../../api/call";
import { changeIdentity, makeWay } from "../../../api/session";
import { address, navigate } from "../../../state/router";
import { Empty, Loading } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { useAction } from "../../../ui/hooks/useAction";
import { Page } from "../../../ui/Page";
import { deviceLanguage } from "../../../words/languages";
import { t } from "../../../words/words";
import { signedOut, takeDeparture } from "./signOn";

async function finish(): Promise<void> {
  const query = address.value.searchParams;
  const [code, state, departure] = [query.get("code"), query.get("state"), takeDeparture()];
  if (!departure) throw new Error(t("This sign-in was not started in this browser. Start it again."));
  if (!code || !state) throw new Error(t("The sign-in was cancelled or turned down."));
  const request = { code, state, ticket: departure.ticket };
  const { errand } = departure;
  if (errand.to === "link") {
    await call("sso.finishLink", request);
    notify(t("Your account is linked."));
    navigate("/account", { replace: true });
  } else if (errand.to === "delete") {
    await changeIdentity(() => call("sso.finishDelete", { ...request, purge: errand.purge }));
    signedOut.set("yes");
    notify(t("Your account has been deleted."));
    makeWay("/");
  } else {
    const language = deviceLanguage.value || undefined;
    await changeIdentity(() => call("sso.finish", { ...request, keepGames: errand.keepGames, language }));
    signedOut.set("");
    navigate(departure.next, { replace: true });
  }
}

/** Where the provider sends the browser back to. */
export default function SignOnReturnScreen() {
  const action = useAction();
  useEffect(() => void action.run(finish), []);
  return (
    <Page
      title={action.problem ? t("That did not work") : t("One moment")}
      width="narrow"
      look={action.problem ? "message" : ""}
    >
      {action.problem ? (
        <Empty icon="warning">
          <p role="alert">{action.problem}</p>
          <a class="button primary" href="/sign-in">
            {t("Back to signing in")}
          </a>
        </Empty>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
