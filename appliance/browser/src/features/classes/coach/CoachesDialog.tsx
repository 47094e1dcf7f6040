import { call } from "../../../api/call";
import type { ClassDetails } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { notify } from "../../../ui/feedback/Toast";
import { Field } from "../../../ui/forms/Form";
import { t } from "../../../words/words";
import { forgetSheet } from "./newCards";

export function CoachesDialog({ group, onClose }: { group: ClassDetails; onClose: () => void }) {
  const { classId, name, coaches } = group;
  const { me } = useServer();
  const isAdmin = me?.role === "admin";

  async function save(field: (name: string) => string): Promise<void> {
    const usernames = [field("first").trim(), field("second").trim()].filter(Boolean);
    await call("classes.setCoaches", { classId, usernames });
    notify(t("{className} is now coached by {coaches, list}.", { className: name, coaches: usernames }));
    const isStillIn = usernames.some((username) => username.toLowerCase() === me?.username.toLowerCase());
    if (isStillIn || isAdmin) return;
    forgetSheet(classId);
    navigate("/classes");
  }

  return (
    <Confirm
      title={t("Coaches of {className}", { className: name })}
      submitLabel={t("Save")}
      onSubmit={save}
      onClose={onClose}
    >
      <p>
        {t("Give their usernames. A second coach can do all that the first can.")}{" "}
        {!isAdmin && t("To hand the class over, leave your own name out: you then lose it at once.")}
      </p>
      <Field name="first" label={t("Coach", { context: "a role" })} initial={coaches[0]} />
      <Field name="second" label={t("Second coach")} initial={coaches[1]} isOptional />
    </Confirm>
  );
}
