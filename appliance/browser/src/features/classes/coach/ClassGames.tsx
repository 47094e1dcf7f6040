import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ClassDetails, SeekRequest } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Reconnecting } from "../../../ui/feedback/Reconnecting";
import { Loading, Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { usePoll } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { TermsDialog } from "../../lobby/TermsDialog";
import { termsName } from "../../play/clock/timeControl";
import { isOver } from "../../play/seats";
import { TeachLink } from "../../teaching/TeachLink";
import { Previews } from "../../watch/Previews";

const REFRESH_MS = 1000;
const savedTerms = preference("classTerms", "{}");

/** The coach's controls for play, and every board in the class. */
export function ClassGames({ group: { classId, members } }: { group: ClassDetails }) {
  const load = usePoll(
    async () => ({ ...(await call("classes.boards", { classId })), receivedAt: performance.now() }),
    [classId],
    REFRESH_MS,
  );
  const terms: SeekRequest = JSON.parse(useStore(savedTerms));
  const [dialog, setDialog] = useState<"terms" | "abort">();
  const [unpaired, setUnpaired] = useState<string[]>([]);
  const action = useAction();
  const press = (work: () => Promise<unknown>) => () => action.run(() => work().then(load.reload));
  const pair = async () => setUnpaired((await call("classes.pair", { ...terms, classId })).unpaired);

  const { boards = [], receivedAt = 0 } = load.value ?? {};
  const realNames = new Map(members.map(({ userId, realName }) => [userId, realName]));
  const unfinished = boards.filter((game) => !isOver(game));
  const pausedCount = unfinished.filter(({ paused }) => paused).length;
  const seated = unfinished.flatMap(({ players }) => [players.white.claimedBy, players.black.claimedBy]);
  const leftOut = unpaired
    .filter((userId) => !seated.includes(userId))
    .flatMap((userId) => realNames.get(userId) ?? []);
  const accepted = members.filter((member) => member.accepted);

  return (
    <>
      <Reconnecting warning={load.problem && t("Reconnecting… The boards may be out of date.")} />
      <p class="subtitle">
        {t("{present, number} of {all, number} here", {
          present: accepted.filter(({ isHere }) => isHere).length,
          all: accepted.length,
          context: "pupils who are online",
        })}
      </p>
      <div class="class-actions">
        <TeachLink classId={classId} />
        <Button look={unfinished.length > 0 ? "" : "primary"} icon="people" onClick={press(pair)}>
          {t("Pair the class")}
        </Button>
        <Button look="quiet" title={t("Change the kind of game")} onClick={() => setDialog("terms")}>
          <span class="clamped">{termsName(terms)}</span>
          <Icon name="pencil" />
        </Button>
        <span class="class-actions-gap" />
        {unfinished.length > pausedCount && (
          <Button look="primary" icon="pause" onClick={press(() => call("classes.pause", { classId }))}>
            {t("Pause all")}
          </Button>
        )}
        {pausedCount > 0 && (
          <Button look="primary" icon="play" onClick={press(() => call("classes.resume", { classId }))}>
            {t("Resume all")}
          </Button>
        )}
        {unfinished.length > 0 && (
          <Button look="quiet-danger" onClick={() => setDialog("abort")}>
            {t("Call off all")}
          </Button>
        )}
      </div>
      <Problem text={action.problem} />
      {pausedCount > 0 && (
        <div class="callout warning" role="status">
          <p>
            {t(
              "{count, plural, one {# game paused and saved.} other {# games paused and saved.}} Resume when you like, even next week.",
              { count: pausedCount },
            )}
          </p>
        </div>
      )}
      {leftOut.length > 0 && unfinished.length > 0 && (
        <div class="callout" role="status">
          <p>{t("Without a game this round: {names, list}.", { names: leftOut })}</p>
        </div>
      )}
      {!load.value && !load.problem && <Loading />}
      {load.value && boards.length === 0 && (
        <p class="muted">{t("No games yet. Everyone who has signed in gets one when you pair the class.")}</p>
      )}
      {boards.length > 0 && (
        <section
          class="class-boards"
          aria-label={t("Boards", { context: "the games that are being played" })}
        >
          <Previews games={boards} receivedAt={receivedAt} realNames={realNames} />
        </section>
      )}
      {dialog === "terms" && (
        <TermsDialog
          title={t("Games for this class")}
          submitLabel={t("Use these")}
          initial={terms}
          offersRated
          offersColor={false}
          onSubmit={async (chosen) => savedTerms.set(JSON.stringify(chosen))}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === "abort" && (
        <Confirm
          title={t("Call off the games?")}
          submitLabel={t("Call them off")}
          isDangerous
          onSubmit={() => call("classes.abortGames", { classId }).then(load.reload)}
          onClose={() => setDialog(undefined)}
        >
          <p>{t("Every unfinished game that you paired or paused ends for good, with no winner.")}</p>
        </Confirm>
      )}
    </>
  );
}
