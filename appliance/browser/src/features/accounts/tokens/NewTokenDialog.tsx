import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Scope } from "../../../api/operations.gen";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Check } from "../../../ui/forms/Check";
import { Field, Form } from "../../../ui/forms/Form";
import { ShareLink } from "../../../ui/sharing/ShareLink";
import { t } from "../../../words/words";
import { SCOPE_NAMES } from "./scopes";

interface Props {
  isBot: boolean;
  onMade: () => void;
  onClose: () => void;
}

export function NewTokenDialog({ isBot, onMade, onClose }: Props) {
  const [scopes, setScopes] = useState<Scope[]>(isBot ? ["bot:play"] : []);
  const [token, setToken] = useState<string>();
  const toggle = (scope: Scope) => (isOn: boolean) =>
    setScopes(isOn ? [...scopes, scope] : scopes.filter((other) => other !== scope));

  async function make(field: (name: string) => string): Promise<void> {
    setToken((await call("auth.createToken", { name: field("name").trim(), scopes })).token);
    onMade();
  }

  if (token) {
    return (
      <Dialog key="made" title={t("Your new token")} onClose={onClose}>
        <p>{t("Copy it now: it is shown only this once.")}</p>
        <ShareLink
          url={token}
          label={t("Token")}
          copied={t("Token copied.")}
          note={t("Keep it secret, like a password.")}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("New token")} onClose={onClose}>
      <Form submitLabel={t("Make the token")} onSubmit={make}>
        <Field name="name" label={t("Name")} hint={t("Which program it is for.")} />
        <fieldset class="stack">
          <legend class="label">
            {t("Besides reading played games, it may", { context: "heads a list of what a token may do" })}
          </legend>
          {(Object.keys(SCOPE_NAMES) as Scope[]).map((scope) => (
            <Check key={scope} isChecked={scopes.includes(scope)} onChange={toggle(scope)}>
              <span class="row-words">
                {SCOPE_NAMES[scope]} <span class="hint">{scope}</span>
              </span>
            </Check>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
