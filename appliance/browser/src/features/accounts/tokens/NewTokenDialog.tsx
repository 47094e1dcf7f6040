import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Scope } from "../../../api/operations.gen";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Check } from "../../../ui/forms/Check";
import { Field, Form } from "../../../ui/forms/Form";
import { ShareLink } from "../../../ui/sharing/ShareLink";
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
      <Dialog key="made" title="Your new token" onClose={onClose}>
        <p>Copy it now: it is shown only this once.</p>
        <ShareLink url={token} label="Token" copied="Token copied." note="Keep it secret, like a password." />
      </Dialog>
    );
  }
  return (
    <Dialog title="New token" onClose={onClose}>
      <Form submitLabel="Make the token" onSubmit={make}>
        <Field name="name" label="Name" hint="Which program it is for." />
        <fieldset class="stack">
          <legend class="label">Besides reading played games, it may</legend>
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
