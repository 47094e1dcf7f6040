import { useServer } from "../api/session";
import { Page } from "../ui/Page";
import { rich } from "../words/rich";
import { t } from "../words/words";

const linkTo = (href: string) => <a href={href} />;

export default function AboutScreen() {
  return (
    <Page title={t("About Rookhall")} width="medium">
      <p class="subtitle">{t("Version {version}", { version: useServer().version })}</p>
      <p>
        {rich(
          "Rookhall is a whole chess club in one file. It is free software, with no warranty: you may use, change and share it under the <link>GNU General Public License</link>, version 3 or later.",
          { link: linkTo("https://www.gnu.org/licenses/gpl-3.0.html") },
        )}
      </p>
      <h2 class="spaced">{t("With thanks to")}</h2>
      <ul class="stack">
        <li>
          {rich("<link>www.gacrux.no</link>, for the Swiss pairings and the tie-breaks.", {
            link: linkTo("https://www.gacrux.no"),
          })}
        </li>
        <li>
          {rich(
            "Club d'Escacs Figueres, for the names of the openings, from its Open Chess Naming catalogue, under <link>CC BY 4.0</link>.",
            { link: linkTo("https://creativecommons.org/licenses/by/4.0/") },
          )}
        </li>
        <li>
          {rich(
            "<link>Stockfish</link>, which plays and reviews, and python-chess, chessground and chessops, which know the rules and draw the board.",
            { link: linkTo("https://stockfishchess.org") },
          )}
        </li>
      </ul>
      <p class="footnote">{t("These links need the internet. Rookhall itself does not.")}</p>
    </Page>
  );
}
