import type { Card } from "../../../api/operations.gen";
import { withQuery } from "../../../state/router";
import { ClubMark } from "../../../ui/ClubMark";
import { QrCode } from "../../../ui/sharing/QrCode";
import type { Translator } from "../../../words/translator";

interface Props {
  card: Card;
  className: string;
  /** Into the language that this card is printed in. */
  translator: Translator;
}

export function SignInCard({ card, className, translator }: Props) {
  const { realName, username, code, language, url, qr } = card;
  const { t } = translator;
  // The coach may have changed the pupil's language since the link was made.
  const address = url && withQuery(url.replace(/[?#].*/, ""), { lang: language });
  return (
    <li class="sign-in-card" lang={translator.language}>
      <ClubMark look="on-card" />
      {qr && <QrCode rows={qr} label={t("QR code that signs {name} in", { name: realName })} />}
      <div>
        <strong>{realName}</strong>
        <span>{t("{className} · plays as {username}", { className, username })}</span>
        <span class="card-steps">
          {address
            ? t("Scan, or open {address} and type:", { address })
            : t("Choose Sign in, then I have a card, and type:")}
        </span>
        <span class="card-code">{code}</span>
        <span>{t("Keep this card to yourself.")}</span>
      </div>
    </li>
  );
}
