import type { IncomingFile } from "../../../api/operations.gen";
import { FactList } from "../../../ui/figures/FactList";
import { day } from "../../../words/formats";
import { contents } from "../words";
import { ClubName, Fingerprint } from "./clubs";

/** Where a checked file is from, what it holds and where it would go. */
export function FilePreview({ incoming }: { incoming: IncomingFile }) {
  const { name, club, standing, madeAt, games, positions, joins } = incoming;
  const facts = {
    Collection: <bdi>{name}</bdi>,
    Holds: contents({ games, positionCount: positions }),
    Made: day(madeAt),
    From: <ClubName club={club} />,
    Fingerprint: <Fingerprint club={club} />,
    File: "Unaltered since signing",
  };
  return (
    <>
      <FactList facts={facts} />
      <p class={`file-words ${standing === "different" ? "callout warning" : "hint"}`}>
        {aboutTheKey(incoming)}
      </p>
      <p class="file-words">
        {joins ? (
          <>
            It joins your collection <bdi>{joins.name}</bdi>
            {joins.isShared && ", which you share, so its readers get it too"}.
          </>
        ) : (
          "It becomes a new, private collection."
        )}{" "}
        What you have already is not doubled, and gets any new notes beside yours.
      </p>
    </>
  );
}

function aboutTheKey({ standing, knownAs }: IncomingFile): string {
  switch (standing) {
    case "own":
      return "This is your own club's fingerprint.";
    case "known":
      return `You have imported from this fingerprint before${knownAs ? `, under the name ${knownAs}` : ""}.`;
    case "different":
      return "Careful: you know this name with another fingerprint. The file may be from someone else. Ask the sender for theirs.";
    case "new":
      return "This fingerprint is new to you. Anyone can claim a club's name, so to be sure, ask the sender for theirs.";
  }
}
