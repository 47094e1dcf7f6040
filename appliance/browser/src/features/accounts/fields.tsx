import { Field } from "../../ui/forms/Form";
import { t } from "../../words/words";

export function NewUsernameField({ autocomplete = "username" }: { autocomplete?: "username" | "off" }) {
  const hint = t("Letters, digits and _, with no spaces.");
  return <Field name="username" label={t("Username")} autocomplete={autocomplete} hint={hint} />;
}

export function NewPasswordField({ name = "password", label = t("Password") }) {
  const hint = t("At least 8 characters, with a letter and a digit.");
  return <Field name={name} label={label} autocomplete="new-password" hint={hint} />;
}

export function usernamesIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
