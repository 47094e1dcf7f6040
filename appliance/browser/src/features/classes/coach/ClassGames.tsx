import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ClassDetails } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { address, navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Reconnecting } from "../../../ui/feedback/Reconnecting";
import { Loading, Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { usePoll } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { MiniGamePreviews } from "../../minigames/MiniGamePreviews";
import { isOver } from "../../play/seats";
import { Room } from "../../room/Room";
import { TeachLink } from "../../teaching/TeachLink";
import { Previews } from "../../watch/Previews";
import { PairDialog } from "../pairing/PairDialog";
import { simulPath } from "../SimulStatus";
import { lookRound } from "./lookRound";

const REFRESH_MS = 1000;

/** The coach's controls for play, every board in the class, and what the others are at. */
export function ClassGames({ group: { classId, members } }: { group: ClassDetails }) {
  const load = usePoll(() => lookRound(classId), [classId], REFRESH_MS);
  const myId = useServer().me?.userId;
  const [fenOnShow] = useState(address.value.searchParams.get("pair") ?? undefined);
  const [dialog, setDialog] = useState<"pair" | "abort">();
  const [unpaired, setUnpaired] = useState<string[]>([]);
  const action = useAction();
  const press = (work: () => Promise<unknown>) => () => action.run(() => work().then(load.reload));

  // The way in from a lesson. It leaves the address, so that a reload does not ask again.
  useEffect(() => {
    if (!fenOnShow) return;
    navigate(`/classes/${classId}`, { replace: true });
    setDialog("pair");
  }, []);

  const { boards = [], miniGames = [], unfinished = [], desks = [], receivedAt = 0 } = load.value ?? {};
  const realNames = new Map(members.map(({ userId, realName }) => [userId, realName]));
  const pausedCount = unfinished.filter(({ paused }) => paused).length;
  const seated = unfinished.flatMap(({ playerIds }) => playerIds);
  const leftOut = unpaired
    .filter((userId) => !seated.includes(userId))
    .flatMap((userId) => realNames.get(userId) ?? []);
  const accepted = members.filter((member) => member.accepted);
  const ownSimul = boards.find(
    (game) => game.inSimul && !isOver(game) && !game.paused && game.players.white.claimedBy === myId,
  );
  const hasBoards = boards.length + miniGames.length > 0;

  function notePairing(userIds: string[]): void {
    setUnpaired(userIds);
    load.reload();
  }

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
        <Button look={unfinished.length > 0 ? "" : "primary"} icon="people" onClick={() => setDialog("pair")}>
          {t("Pair the class")}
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
      {ownSimul && (
        <div class="callout">
          <p>{t("Your simul is on.")}</p>
          <a class="button small primary" href={simulPath(ownSimul.gameId)}>
            {t("Next board")}
          </a>
        </div>
      )}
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
      {load.value && !hasBoards && desks.length === 0 && (
        <p class="muted">{t("No games yet. Everyone who has signed in gets one when you pair the class.")}</p>
      )}
      {hasBoards && (
        <section
          class="class-boards stack"
          aria-label={t("Boards", { context: "the games that are being played" })}
        >
          {miniGames.length > 0 && <MiniGamePreviews games={miniGames} realNames={realNames} />}
          {boards.length > 0 && <Previews games={boards} receivedAt={receivedAt} realNames={realNames} />}
        </section>
      )}
      <Room desks={desks} realNames={realNames} />
      {dialog === "pair" && (
        <PairDialog
          classId={classId}
          fenOnShow={fenOnShow}
          onPaired={notePairing}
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
