import type { IncomingFile } from "../../../api/operations.gen";
import { FactList } from "../../../ui/figures/FactList";
import { day } from "../../../words/formats";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { contents } from "../words";
import { ClubName, Fingerprint } from "./clubs";

/** Where a checked file is from, what it holds and where it would go. */
export function FilePreview({ incoming }: { incoming: IncomingFile }) {
  const { name, club, standing, madeAt, games, positions } = incoming;
  const facts = {
    [t("Collection")]: <bdi>{name}</bdi>,
    [t("Holds", { context: "label: what a file contains" })]: contents({ games, positionCount: positions }),
    [t("Made", { context: "label: the day on which a file was made" })]: day(madeAt),
    [t("From", { context: "label: the club that sent a file" })]: <ClubName club={club} />,
    [t("Fingerprint")]: <Fingerprint club={club} />,
    [t("File", { context: "label: a computer file" })]: t("Unaltered since signing"),
  };
  return (
    <>
      <FactList facts={facts} />
      <p class={`file-words ${standing === "different" ? "callout warning" : "hint"}`}>
        {aboutTheKey(incoming)}
      </p>
      <p class="file-words">
        {whereItGoes(incoming)}{" "}
        {t("What you have already is not doubled, and gets any new notes beside yours.")}
      </p>
    </>
  );
}

function whereItGoes({ joins }: IncomingFile) {
  if (!joins) return t("It becomes a new, private collection.");
  const name = <bdi>{joins.name}</bdi>;
  return joins.isShared
    ? rich("It joins your collection {name}, which you share, so its readers get it too.", { name })
    : rich("It joins your collection {name}.", { name });
}

function aboutTheKey({ standing, knownAs }: IncomingFile): string {
  switch (standing) {
    case "own":
      return t("This is your own club's fingerprint.");
    case "known":
      return knownAs
        ? t("You have imported from this fingerprint before, under the name {name}.", { name: knownAs })
        : t("You have imported from this fingerprint before.");
    case "different":
      return t(
        "Careful: you know this name with another fingerprint. The file may be from someone else. Ask the sender for theirs.",
      );
    case "new":
      return t(
        "This fingerprint is new to you. Anyone can claim a club's name, so to be sure, ask the sender for theirs.",
      );
  }
}
