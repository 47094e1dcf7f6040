import { useRef } from "preact/hooks";
import { call } from "../../../api/call";
import type { PupilsLesson } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import type { ScreenProps } from "../../../ui/Page";
import { MessagePage } from "../../../ui/Page";
import { t } from "../../../words/words";
import { PupilSignIn } from "../../accounts/sign-in/SignInFirst";
import { Following } from "../Following";
import { useLiveLesson } from "../useLiveLesson";
import { Desk } from "./Desk";

export default function PupilScreen({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? <PupilSignIn /> : <Attending classId={id} />;
}

function Attending({ classId }: { classId: string }) {
  const live = useLiveLesson<PupilsLesson>("pupilsLesson", classId, () =>
    call("teaching.attend", { classId }),
  );
  const wasOn = useRef(false);
  wasOn.current ||= Boolean(live.view?.board);
  return (
    <Following live={live}>
      {(view) =>
        view.board ? (
          <Desk view={view} board={view.board} take={live.take} />
        ) : (
          <MessagePage title={wasOn.current ? t("That is all for now!") : t("No lesson is on")} icon="star">
            <a class="button primary large" href="/">
              {t("Go to the home page")}
            </a>
          </MessagePage>
        )
      }
    </Following>
  );
}
