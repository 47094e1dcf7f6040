import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { useAction } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { MessagePage, Page, type ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { MemberList, MemberWords, SearchBox, useMembers } from "../../members/MemberSearch";
import { Following } from "../Following";
import { isDirector, type Tournament, useTournament } from "../tournament";

export default function AddMembersScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) =>
        isDirector(tournament) ? (
          <AddMembers tournament={tournament} />
        ) : (
          <MessagePage title={t("Add players")} icon="cup">
            {t("Only this tournament's directors can do this.")}
          </MessagePage>
        )
      }
    </Following>
  );
}

function AddMembers({ tournament }: { tournament: Tournament }) {
  const { tournamentId, entrants, settings } = tournament;
  const [ticked, setTicked] = useState<string[]>([]);
  const search = useMembers();
  const action = useAction();
  const entered = useLoad(
    () => call("tournaments.members", { tournamentId }),
    [tournamentId, entrants.length],
  );
  const enteredIds = Object.values(entered.value?.memberIds ?? {});
  const memberIds = ticked.filter((memberId) => !enteredIds.includes(memberId));
  const home = `/tournaments/${tournamentId}`;
  const add = () => tournament.change("tournaments.enter", { memberIds }).then(() => navigate(home));
  const tick = (memberId: string, isTicked: boolean) =>
    setTicked(isTicked ? [...ticked, memberId] : ticked.filter((other) => other !== memberId));

  return (
    <Page title={t("Add players")} width="medium">
      <p class="subtitle">
        <a href={home}>{settings.name}</a>
      </p>
      <div class="search-row">
        <SearchBox search={search} />
        <Button look="primary" disabled={memberIds.length === 0} onClick={() => action.run(add)}>
          {t("{count, plural, one {Add # player} other {Add # players}}", { count: memberIds.length })}
        </Button>
      </div>
      <Problem text={action.problem} />
      <MemberList search={search}>
        {(member) => {
          const isIn = enteredIds.includes(member.memberId);
          return (
            <Check
              isChecked={isIn || ticked.includes(member.memberId)}
              isDisabled={isIn}
              onChange={(isTicked) => tick(member.memberId, isTicked)}
            >
              <MemberWords member={member} />
            </Check>
          );
        }}
      </MemberList>
    </Page>
  );
}
