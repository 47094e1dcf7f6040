import { call } from "../../api/call";
import { Failure, Loading } from "../../ui/feedback/states";
import { usePoll } from "../../ui/hooks/useLoad";
import { QrCode } from "../../ui/sharing/QrCode";
import { UseNetworkAddress } from "../../ui/sharing/UseNetworkAddress";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { MakeCommand, ServeCommand } from "./lanCommands";

// A projector stays on all evening, while the server may move to another network.
const REFRESH_MS = 30_000;

/**
 * The address that other devices can reach, as a code and in letters. What holds it sets its size.
 * The code leads to `path`, which is too long to type.
 */
export function JoinUs({ path }: { path?: string }) {
  const { value, problem, reload } = usePoll(() => call("server.address", { path }), [path], REFRESH_MS);
  if (!value) return problem ? <Failure problem={problem} retry={reload} /> : <Loading />;
  if (!value.url) {
    return (
      <p class="join-problem">
        {value.unreachable === "forwarded" && <UseNetworkAddress />}
        {value.unreachable === "loopback" &&
          rich(
            "Only this computer can reach Rookhall right now. To let others in, start it with {installed} or {fromSource}",
            { installed: <ServeCommand />, fromSource: <MakeCommand /> },
          )}
        {value.unreachable === "no_network" &&
          t(
            "The computer that runs Rookhall is not on a network. Join a Wi-Fi network or plug in a network cable.",
          )}
      </p>
    );
  }
  return (
    <div class="join">
      {value.qr && <QrCode rows={value.qr} label={t("QR code of this Rookhall's address")} />}
      <p class="join-words">
        {rich("<above>Scan the code, or type</above> {address}", {
          above: <span class="muted" />,
          address: <strong>{value.url.replace(path ?? /\/$/, "")}</strong>,
        })}
      </p>
    </div>
  );
}
