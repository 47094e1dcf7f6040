import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Card, Cards, ClassDetails } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { ClubMark } from "../../../ui/ClubMark";
import { Confirm, ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Page } from "../../../ui/Page";
import { QrCode } from "../../../ui/sharing/QrCode";
import { UseNetworkAddress } from "../../../ui/sharing/UseNetworkAddress";
import { count } from "../../../words/formats";
import { listOf } from "../../../words/words";
import { keepCards } from "./newCards";

const NO_LINK = {
  loopback:
    "Only this computer can reach Rookhall, so the cards have no QR code. Start it with --lan and print new ones, or let pupils type their codes.",
  no_network: "This Rookhall is not on a network, so the cards have no QR code. Pupils can type their codes.",
  forwarded: (
    <>
      The cards have no QR code. <UseNetworkAddress /> Then print new ones, or let pupils type their codes.
    </>
  ),
};

interface Props {
  group: ClassDetails;
  made: Cards;
  onDone: () => void;
}

/** New cards, ready to print. The server keeps no copy of their codes. */
export function CardSheet({ group, made: { cards, alreadyInClass, unreachable }, onDone }: Props) {
  const [isFinishing, setFinishing] = useState(false);
  const asNowNamed = (card: Card) => ({
    ...card,
    realName: group.members.find(({ userId }) => userId === card.userId)?.realName ?? card.realName,
  });

  const actions = (
    <div class="class-actions">
      {cards.length > 0 && (
        <Button look="primary" icon="print" onClick={() => print()}>
          Print
        </Button>
      )}
      <Button onClick={() => (cards.length > 0 ? setFinishing(true) : onDone())}>Done</Button>
    </div>
  );
  return (
    <Page
      title={cards.length > 0 ? count(cards.length, "new card") : "No new cards"}
      look="for-cards"
      actions={actions}
    >
      {cards.length > 0 && (
        <div class="callout">
          <p>
            Print now: the codes are gone once you press Done, reload or sign out. If a card gets lost, you
            can make a new one.
          </p>
        </div>
      )}
      {cards.length > 0 && unreachable && (
        <div class="callout warning">
          <p>{NO_LINK[unreachable]}</p>
        </div>
      )}
      <PassedOver group={group} names={alreadyInClass} cards={cards} />
      <ul class="sign-in-cards">
        {cards.map((card) => (
          <SignInCard key={card.userId} card={asNowNamed(card)} className={group.name} />
        ))}
      </ul>
      {isFinishing && (
        <Confirm
          title="Are the cards printed?"
          submitLabel="Yes, forget the codes"
          onSubmit={async () => onDone()}
          onClose={() => setFinishing(false)}
        >
          <p>The cards go on working, but their codes cannot be shown again.</p>
        </Confirm>
      )}
    </Page>
  );
}

/** They may never have had a card: the reply that held it can have been lost. */
function PassedOver({
  group: { classId, members },
  names,
  cards,
}: {
  group: ClassDetails;
  names: string[];
  cards: Card[];
}) {
  const isAmong = (name: string, others: string[]) =>
    others.some((other) => other.toLowerCase() === name.toLowerCase());
  const onSheet = cards.map(({ realName }) => realName);
  const without = names.filter((name) => !isAmong(name, onSheet));
  const userIds = members
    .filter(({ isManaged, realName }) => isManaged && isAmong(realName, without))
    .map(({ userId }) => userId);
  if (without.length === 0) return null;
  return (
    <div class="callout warning">
      <p>
        Already in the class, so no card was made this time: {listOf(without)}.
        {userIds.length > 0 && " If theirs were never printed, make new ones."}
      </p>
      {userIds.length > 0 && (
        <ConfirmButton
          label="New cards for them"
          look="small"
          title={`Make ${count(userIds.length, "new card")}?`}
          submitLabel="Make new cards"
          onSubmit={async () => keepCards(classId, await call("classes.reprintCards", { classId, userIds }))}
        >
          <p>Any old cards of theirs stop working, and they are signed out.</p>
        </ConfirmButton>
      )}
    </div>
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
      <ClubMark look="on-card" />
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
