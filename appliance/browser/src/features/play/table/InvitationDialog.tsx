import { useEffect } from "preact/hooks";
import { call } from "../../../api/call";
import type { Game } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Failure, Loading } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { QrCode } from "../../../ui/sharing/QrCode";
import { ShareLink } from "../../../ui/sharing/ShareLink";
import { UseNetworkAddress } from "../../../ui/sharing/UseNetworkAddress";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { invitationTerms } from "../../lobby/terms";
import { MakeCommand, ServeCommand } from "../../watch/lanCommands";

interface Props {
  game: Game;
  isConnected: boolean;
  onClose: () => void;
}

export function InvitationDialog({ game, isConnected, onClose }: Props) {
  const { gameId } = game;
  // Only the server knows an address that a friend can reach: the one in our address bar may be loopback.
  const { value, problem, reload } = useLoad(() => call("games.invitation", { gameId }), [gameId]);

  // The server may have come back open to the network. While it is away, the steps to do that stay on screen.
  useEffect(() => {
    if (isConnected && (problem || value?.unreachable)) reload();
  }, [isConnected]);

  return (
    <Dialog title={t("Invite a friend")} onClose={onClose}>
      <p class="hint">{invitationTerms(game)}</p>
      {problem && <Failure problem={problem} retry={reload} />}
      {!problem && !value && <Loading />}
      {value?.url && <Link url={value.url} qr={value.qr} />}
      {value?.unreachable === "loopback" && <HowToOpenServer />}
      {value?.unreachable === "no_network" && (
        <p>
          {t(
            "The computer that runs Rookhall is not on a network, so a friend cannot reach it. Join a Wi-Fi network or plug in a network cable.",
          )}
        </p>
      )}
      {value?.unreachable === "forwarded" && (
        <p>
          <UseNetworkAddress />{" "}
          {t("You will be someone new there, so sign in or start another game, and invite your friend.")}
        </p>
      )}
      {value?.unreachable && value.unreachable !== "forwarded" && (
        <Button onClick={reload}>{t("Check again")}</Button>
      )}
    </Dialog>
  );
}

function Link({ url, qr }: { url: string; qr?: string[] }) {
  return (
    <>
      <p>{t("Let your friend scan this code, or send them the link.")}</p>
      {qr && <QrCode rows={qr} label={t("QR code of the invitation link")} />}
      <ShareLink url={url} label={t("Invitation link")} note={t("Waiting for your friend…")} />
    </>
  );
}

function HowToOpenServer() {
  return (
    <>
      <p>
        {t(
          "Only this computer can reach Rookhall right now, so a link would not work for your friend. To open it to your network:",
        )}
      </p>
      <ol class="steps">
        <li>{t("Stop Rookhall: press Ctrl+C where it is running.")}</li>
        <li>
          {rich("Start it again with {fromSource} or {installed}", {
            installed: <ServeCommand />,
            fromSource: <MakeCommand />,
          })}
        </li>
        <li>{t("Come back here for the link. This game will still be there.")}</li>
      </ol>
    </>
  );
}
