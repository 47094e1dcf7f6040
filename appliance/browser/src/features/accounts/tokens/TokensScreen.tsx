import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Profile, TokenSummary } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Page } from "../../../ui/Page";
import { day } from "../../../words/formats";
import { t } from "../../../words/words";
import { SignInFirst } from "../sign-in/SignInFirst";
import { BotSection } from "./BotSection";
import { NewTokenDialog } from "./NewTokenDialog";
import { SCOPE_NAMES } from "./scopes";

const TITLE = t("Tokens");

export default function TokensScreen() {
  const { me } = useServer();
  if (me && me.role !== "guest") return <OwnTokens me={me} />;
  return (
    <SignInFirst title={TITLE}>
      {t("A token lets a program use your account, so you need an account first.")}
    </SignInFirst>
  );
}

function OwnTokens({ me }: { me: Profile }) {
  const load = useLoad(() => call("auth.listTokens", {}), []);
  const [isMaking, setMaking] = useState(false);
  const [doomed, setDoomed] = useState<TokenSummary>();
  const make = (
    <Button look="small primary" onClick={() => setMaking(true)}>
      {t("New token")}
    </Button>
  );
  return (
    <Page title={TITLE} width="medium" actions={make}>
      <p class="subtitle">
        {t(
          "A token lets a script, an assistant or a Lichess app use your account, and do only what you tick.",
        )}
      </p>
      <Loaded load={load}>{({ tokens }) => <TokenRows tokens={tokens} onRevoke={setDoomed} />}</Loaded>
      {me.role === "player" && <BotSection me={me} />}
      {isMaking && (
        <NewTokenDialog isBot={Boolean(me.bot)} onMade={load.reload} onClose={() => setMaking(false)} />
      )}
      {doomed && (
        <Confirm
          title={t("Revoke {token}?", { token: doomed.name })}
          submitLabel={t("Revoke")}
          isDangerous
          onSubmit={() => call("auth.revokeToken", { tokenId: doomed.tokenId }).then(load.reload)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t("Any program that uses this token stops working at once.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

function TokenRows({
  tokens,
  onRevoke,
}: {
  tokens: TokenSummary[];
  onRevoke: (token: TokenSummary) => void;
}) {
  if (tokens.length === 0) {
    return <Empty icon="key">{t("You have no tokens.")}</Empty>;
  }
  return (
    <ul class="rows">
      {tokens.map((token) => (
        <li key={token.tokenId} class="row">
          <div class="row-words">
            <strong class="clipped">{token.name}</strong>{" "}
            <span class="hint">
              {token.scopes.map((scope) => SCOPE_NAMES[scope]).join(" · ") || t("Read played games")}
            </span>{" "}
            <span class="hint">{t("Made {date}", { date: day(token.createdAt) })}</span>
          </div>
          <Button
            look="small"
            aria-label={t("Revoke {token}", { token: token.name })}
            onClick={() => onRevoke(token)}
          >
            {t("Revoke")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
