import { call } from "../../api/call";
import type { Operations, ServerInfo } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Problem } from "../../ui/feedback/states";
import { Choice, type Option } from "../../ui/forms/Choice";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { AdminPage } from "./AdminPage";
import { NameAndLogo, saved } from "./NameAndLogo";

const REGISTRATION: Option<ServerInfo["registration"]>[] = [
  {
    value: "open",
    label: t("Anyone", { context: "choice: who can make an account" }),
    hint: t("Anyone who can reach this Rookhall can make an account."),
  },
  {
    value: "invite",
    label: t("Invited", { context: "choice: who can make an account" }),
    hint: t("A new account needs a link from Invite, on the People page."),
  },
  {
    value: "closed",
    label: t("Nobody", { context: "choice: who can make an account" }),
    hint: t("Accounts are made only by admins, and by coaches for a class."),
  },
];

const GUESTS: Option<"on" | "off">[] = [
  {
    value: "on",
    label: t("Welcome", { context: "choice: guests are let in" }),
    hint: t("People can play and watch without an account. Their games are unrated."),
  },
  { value: "off", label: t("Members only"), hint: t("Everyone must sign in, even to watch.") },
];

const CHAT: Option<ServerInfo["chat"]>[] = [
  {
    value: "off",
    label: t("Off", { context: "choice: no chat" }),
    hint: t("Players cannot send each other anything."),
  },
  {
    value: "phrases",
    label: t("Phrases", { context: "choice: chat by set phrases" }),
    hint: t("Players choose from a few friendly phrases."),
  },
  { value: "free", label: t("Free text"), hint: t("Players can type anything to their opponent.") },
];

export default function AdminSettingsScreen() {
  const { registration, guests, chat } = useServer();
  const action = useAction();
  const save = (change: Operations["policy.set"]["request"]) =>
    action.run(() => saved(call("policy.set", change)));
  return (
    <AdminPage>
      <NameAndLogo />
      <div class="card settings">
        <Choice
          legend={t("Who can make an account")}
          options={REGISTRATION}
          value={registration}
          onChange={(registration) => save({ registration })}
        />
        <Choice
          legend={t("Guests")}
          options={GUESTS}
          value={guests ? "on" : "off"}
          onChange={(chosen) => save({ guests: chosen === "on" })}
        />
        <Choice legend={t("Chat in games")} options={CHAT} value={chat} onChange={(chat) => save({ chat })} />
        <Problem text={action.problem} />
      </div>
    </AdminPage>
  );
}
