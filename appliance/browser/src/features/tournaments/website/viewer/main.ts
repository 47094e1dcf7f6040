// The script inside a website's file. Without it, the file is one long page with all its tables.
import { replayer } from "./replaying";
import type { Replays } from "./replays";

function showOnly(kind: string, shown: Element | null): void {
  for (const one of document.querySelectorAll(kind)) one.classList.toggle("shown", one === shown);
}

/** Shows the page, view and round that have this in them. Otherwise the first two, and the latest round. */
function reveal(target: HTMLElement | null): void {
  const page = target?.closest(".site-page") ?? document.querySelector(".site-page");
  const view = target?.closest(".site-view") ?? page?.querySelector(".site-view") ?? null;
  const round = target?.closest(".site-round") ?? view?.querySelector(".site-round:last-of-type") ?? null;
  showOnly(".site-page", page);
  showOnly(".site-view", view);
  showOnly(".site-round", round);
  for (const tab of document.querySelectorAll<HTMLAnchorElement>(".tabs a, .site-round-links a")) {
    if ([view?.id, round?.id].includes(tab.hash.slice(1))) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  if (target?.matches("a")) target.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

function start(): void {
  const { letters, games }: Replays = JSON.parse(document.getElementById("replays")?.textContent ?? "");
  const replayPage = document.getElementById("replay") as HTMLElement;
  const back = replayPage.querySelector(".site-back") as HTMLAnchorElement;
  const replay = replayer(replayPage, letters);

  function follow(): void {
    const id = location.hash.slice(1);
    const game = id.includes("-game-") ? games[id] : undefined;
    const link = game && document.querySelector(`a[href="#${id}"]`);
    if (!link) {
      reveal(id === replayPage.id ? null : document.getElementById(id));
      return;
    }
    link.id = `from-${id}`;
    back.href = `#${link.id}`;
    back.textContent = `${link.closest(".site-page")?.querySelector("h1")?.textContent} · ${game.round}`;
    reveal(replayPage);
    replay(game);
  }

  // So that the browser's Back returns to the game's row.
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a.board-place");
    if (!link) return;
    link.id = `from-${link.hash.slice(1)}`;
    history.replaceState(null, "", `#${link.id}`);
  });
  addEventListener("hashchange", follow);
  follow();
}

// At once, so that the pages that will be hidden are never laid out.
document.documentElement.classList.add("has-script");
addEventListener("DOMContentLoaded", start);
