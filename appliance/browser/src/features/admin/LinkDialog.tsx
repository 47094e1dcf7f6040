import { call } from "../../api/call";
import type { OneUseLink } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { QrCode } from "../../ui/sharing/QrCode";
import { ShareLink } from "../../ui/sharing/ShareLink";
import { UseNetworkAddress } from "../../ui/sharing/UseNetworkAddress";
import { moment } from "../../words/formats";
import { t } from "../../words/words";

interface Props {
  title: string;
  purpose: string;
  make: () => Promise<OneUseLink>;
  onClose: () => void;
}

/** Makes a one-use link as it opens. */
export function LinkDialog({ title, purpose, make, onClose }: Props) {
  const link = useLoad(make, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{purpose}</p>
      <Loaded load={link}>
        {({ url, qr, expiresAt }) => (
          <>
            {qr ? <QrCode rows={qr} label={t("QR code of the link")} /> : <OnlyHere />}
            <ShareLink
              url={url}
              label={t("One-use link")}
              note={t("It works once, until {time}.", { time: moment(expiresAt), context: "a link" })}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function OnlyHere() {
  const { value } = useLoad(() => call("server.address", {}), []);
  return (
    <p class="hint">
      {t("This link works only on this computer.")}{" "}
      {value?.unreachable === "forwarded" && <UseNetworkAddress />}
    </p>
  );
}
