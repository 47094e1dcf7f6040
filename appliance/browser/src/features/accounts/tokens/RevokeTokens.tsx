import { call } from "../../../api/call";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";

/** A form's `revokeTokens` box, for someone who has any. Whoever had their password could have made one. */
export function RevokeTokens() {
  const tokens = useLoad(() => call("auth.listTokens", {}), []).value?.tokens;
  if (!tokens?.length) return null;
  return (
    <label class="check">
      <input type="checkbox" name="revokeTokens" defaultChecked />
      {t(
        "Also revoke my {count, plural, one {# token} other {# tokens}} for programs. A token that stays can still use this account.",
        { count: tokens.length },
      )}
    </label>
  );
}
