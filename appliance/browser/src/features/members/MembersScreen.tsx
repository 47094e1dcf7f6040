import { useEffect, useState } from "preact/hooks";
import type { ClubMember } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { address } from "../../state/router";
import { Button, IconButton } from "../../ui/buttons";
import { MessagePage, Page } from "../../ui/Page";
import { t } from "../../words/words";
import { ListButtons } from "./lists/ListButtons";
import { MemberDialog } from "./MemberDialog";
import { MemberMenu } from "./MemberMenu";
import { MemberList, MemberWords, SearchBox, useMembers } from "./MemberSearch";

const TITLE = t("Members", { context: "the register of the club's people" });

export default function MembersScreen() {
  const isCoach = ["coach", "admin"].includes(useServer().me?.role ?? "");
  if (isCoach) return <Register />;
  return (
    <MessagePage title={TITLE} icon="people">
      {t("Only coaches can see the register of members.")}
    </MessagePage>
  );
}

function Register() {
  const [onlyDuplicates, setOnlyDuplicates] = useState(false);
  const [dialog, setDialog] = useState<"add" | ClubMember>();
  const search = useMembers(onlyDuplicates, address.value.searchParams.get("search") ?? "");
  const counts = search.value?.[0];
  const close = () => {
    setDialog(undefined);
    search.reload();
  };
  useEffect(() => {
    if (counts?.duplicates === 0) setOnlyDuplicates(false);
  }, [counts?.duplicates]);

  return (
    <Page title={TITLE} width="roomy">
      <div class="search-row">
        <SearchBox search={search} />
        <Button look="primary" icon="plus" onClick={() => setDialog("add")}>
          {t("Add a member")}
        </Button>
      </div>
      <ListButtons hasMembers={Boolean(counts?.total)} onSaved={search.reload} />
      {counts && counts.duplicates > 0 && (
        <div class="callout">
          <p>
            {t("{count, plural, one {# member looks} other {# members look}} like another.", {
              count: counts.duplicates,
            })}
          </p>
          <Button look="small" onClick={() => setOnlyDuplicates(!onlyDuplicates)}>
            {onlyDuplicates ? t("Show everyone") : t("Show only them", { context: "button: members" })}
          </Button>
        </div>
      )}
      <MemberList search={search}>
        {(member) => (
          <>
            <MemberWords member={member} />
            <IconButton
              icon="more"
              label={t("Manage {name}", { name: member.person.name })}
              onClick={() => setDialog(member)}
            />
          </>
        )}
      </MemberList>
      {counts && counts.total > 0 && (
        <p class="hint">{t("{count, plural, one {# member} other {# members}}", { count: counts.total })}</p>
      )}
      {dialog === "add" && <MemberDialog onClose={close} />}
      {typeof dialog === "object" && <MemberMenu member={dialog} onClose={close} />}
    </Page>
  );
}
