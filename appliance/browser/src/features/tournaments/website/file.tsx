// Puts the pages, their styles, the logo, the moves and the viewer into one HTML file.
import { render } from "preact";
import { unreachable } from "../../../api/call";
import { session } from "../../../api/session";
import { pageLanguage, pieceLetters } from "../../../words/words";
import { analysisPath } from "../../analysis/paths";
import { roundName } from "../stages";
import { nameAt, type Settings, type Tournament } from "../tournament";
import { RESULTS, VERSUS } from "../words";
import type { Contents, Gathered } from "./gathering";
import { Pages, type Published } from "./Pages";
import type { Replays } from "./viewer/replays";

/** From the build: the addresses of the file's own script and style sheet. */
declare const WEBSITE_ASSETS: Record<"script" | "styles", string>;

// Not words: it holds the file to its promise of asking nobody for anything
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

async function fetched(address: string): Promise<Blob> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw unreachable();
  return response.blob();
}

async function dataAddress(address: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await fetched(address));
  await new Promise((done) => reader.addEventListener("loadend", done));
  return String(reader.result);
}

/** As someone who does not direct it sees it, with nothing left to load. */
function asPublished({ details, standings }: Gathered): Tournament {
  const refuse = () => Promise.reject(new Error("A published tournament does not change."));
  return {
    ...details,
    settings: details.settings as Settings,
    directors: undefined,
    standings,
    receivedAt: 0,
    change: refuse,
    refresh: refuse,
  };
}

/** The games that replay, by their ids in the file, and those ids by the screens' addresses. */
function replaysOf(published: Published[], gathered: Gathered[]) {
  const games: Replays["games"] = {};
  const anchors = new Map<string, string>();
  for (const [index, { anchor, tournament }] of published.entries()) {
    const { tournamentId, rounds } = tournament;
    const recorded = new Map(gathered[index]?.games.map((game) => [game.boardId, game]));
    anchors.set(`/tournaments/${tournamentId}`, anchor);
    for (const { stage, boards } of rounds) {
      for (const { boardId, gameId, white, black, result } of boards) {
        const game = recorded.get(boardId);
        if (!game) continue;
        const id = `${anchor}-game-${boardId}`;
        anchors.set(
          gameId ? `/game/${gameId}` : analysisPath({ tournament: tournamentId, board: boardId }),
          id,
        );
        games[id] = {
          white: nameAt(tournament, white),
          black: nameAt(tournament, black),
          result: result ? RESULTS[result] : VERSUS,
          round: roundName(stage),
          moves: game.moves,
          fen: game.initialFen,
        };
      }
    }
  }
  return { games, anchors };
}

/** A link leads within the file or nowhere, and nothing is left that would need the server. */
function detach(body: HTMLElement, anchors: Map<string, string>): void {
  for (const live of body.querySelectorAll(
    ".site-view :is(button, .button-row, .button[href^='/'], [role=timer], a.board-place svg)",
  ))
    live.remove();
  for (const link of body.querySelectorAll("a:not([href^='#'])")) {
    const anchor = anchors.get(link.getAttribute("href") ?? "");
    if (anchor) {
      link.setAttribute("href", `#${anchor}`);
    } else {
      const plain = Object.assign(document.createElement("span"), { className: link.className });
      plain.append(...link.childNodes);
      link.replaceWith(plain);
    }
  }
}

function escaped(text: string): string {
  return Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
}

export async function websiteFile(contents: Contents): Promise<File> {
  const { clubName, logo } = session.value.server ?? {};
  const [script, styles, logoData] = await Promise.all([
    fetched(WEBSITE_ASSETS.script),
    fetched(WEBSITE_ASSETS.styles),
    logo && dataAddress(logo),
  ]);
  const { season, tournaments } = contents;
  const published = tournaments.map((one, index) => ({
    anchor: `t${index + 1}`,
    tournament: asPublished(one),
    prizes: one.prizes,
    hasGames: one.games.length > 0,
  }));
  const { games, anchors } = replaysOf(published, tournaments);

  const drawn = document.createElement("div");
  render(<Pages season={season} tournaments={published} />, drawn);
  // In a document with no window, where nothing is loaded.
  const body = document.implementation.createHTMLDocument().importNode(drawn, true);
  render(null, drawn);
  detach(body, anchors);
  if (logoData) body.querySelector(".club-logo")?.setAttribute("src", logoData);

  const name = (season ?? tournaments[0]?.details)?.settings.name ?? "";
  const replays: Replays = { letters: pieceLetters(), games };
  const parts = [
    // Not words: the frame of an HTML file
    `<!doctype html>
<html lang="${pageLanguage()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escaped(clubName ? `${name} · ${clubName}` : name)}</title>
<link rel="icon" href="${logoData ?? "data:,"}">
<style>${await styles.text()}</style>
<script>${await script.text()}</script>
</head>
<body class="website">${body.innerHTML}
<script type="application/json" id="replays">${JSON.stringify(replays).replaceAll("<", "\\u003c")}</script>
</body>
</html>
`,
  ];
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["index"];
  return new File(parts, `${words.join("-")}.html`, { type: "text/html" });
}
