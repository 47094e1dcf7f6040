import type { Card, Cards } from "../api/operations.gen";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { QrCode } from "../ui/QrCode";
import { useLeaveWarning } from "../ui/useLeaveWarning";
import { count } from "../ui/words";

const NO_LINK = {
  loopback:
    "Only this computer can reach Rookhall, so the cards have no QR code. Start it with --lan and print new ones, or let pupils type their codes.",
  no_network: "This Rookhall is not on a network, so the cards have no QR code. Pupils can type their codes.",
};

interface Props {
  className: string;
  made: Cards;
  onDone: () => void;
}

/** New cards, ready to print. The server keeps no copy of their codes. */
export function CardSheet({ className, made: { cards, alreadyInClass, unreachable }, onDone }: Props) {
  useLeaveWarning(true);

  const actions = (
    <div class="class-actions">
      {cards.length > 0 && (
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" />
          Print
        </button>
      )}
      <button type="button" class="button" onClick={onDone}>
        Back to the class
      </button>
    </div>
  );
  return (
    <Page title={count(cards.length, "new card")} actions={actions}>
      {cards.length > 0 && (
        <div class="callout">
          <p>Print now: the codes are shown only this once. If a card gets lost, you can make a new one.</p>
        </div>
      )}
      {cards.length > 0 && unreachable && (
        <div class="callout warning">
          <p>{NO_LINK[unreachable]}</p>
        </div>
      )}
      {alreadyInClass.length > 0 && (
        <p class="muted">Already in the class, and keeping their cards: {alreadyInClass.join(", ")}.</p>
      )}
      <ul class="sign-in-cards">
        {cards.map((card) => (
          <SignInCard key={card.userId} card={card} className={className} />
        ))}
      </ul>
    </Page>
  );
}

function SignInCard({
  card: { realName, username, code, url, qr },
  className,
}: {
  card: Card;
  className: string;
}) {
  return (
    <li class="sign-in-card">
      {qr && <QrCode rows={qr} label={`QR code that signs ${realName} in`} />}
      <div>
        <strong>{realName}</strong>
        <span>
          {className} · plays as {username}
        </span>
        <span class="card-steps">
          {url
            ? `Scan, or open ${url.split("#")[0]} and type:`
            : "Choose Sign in, then I have a card, and type:"}
        </span>
        <span class="card-code">{code}</span>
        <span>Keep this card to yourself.</span>
      </div>
    </li>
  );
}
