import type { ComponentChildren } from "preact";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { isDirector, type Tournament, useTournament } from "../tournament";

interface Props {
  id: string;
  title: string;
  look?: string;
  children: (tournament: Tournament) => ComponentChildren;
}

/** A page of a tournament that only its directors use. */
export function DirectorsPage({ id, title, look, children }: Props) {
  const back = <a href={`/tournaments/${id}`}>{t("Back to the tournament")}</a>;
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => (
        <Page title={title} width="medium" look={look} actions={back}>
          {isDirector(tournament) ? children(tournament) : <p>{t("Only its directors can change these.")}</p>}
        </Page>
      )}
    </Following>
  );
}
