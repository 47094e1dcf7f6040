import type { SetRoleRequest } from "../../api/operations.gen";
import type { Option } from "../../ui/forms/Choice";
import { t } from "../../words/words";

export type AccountRole = SetRoleRequest["role"];

export const ROLES: Option<AccountRole>[] = [
  { value: "player", label: t("Player"), hint: t("Plays, and can be in a class.") },
  { value: "coach", label: t("Coach"), hint: t("Also makes classes, with accounts for their pupils.") },
  { value: "admin", label: t("Admin"), hint: t("Can do everything, including what is on these pages.") },
];

export function roleName(role: string): string {
  return ROLES.find(({ value }) => value === role)?.label ?? role;
}
