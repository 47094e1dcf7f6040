// Runs in a page before the client does. `readPage` gives all that a person could read or hear there, and
// what does not fit.
{
  const MADE_TO_SCROLL = ".data-table, .moves, .bracket";
  const NOT_PROSE = "noscript, code, kbd, textarea";
  // A pupil's is of a random length, and may rightly end in an ellipsis.
  const USERNAME = /^[A-Za-z_]{4,}\d+$/;

  let underWay = 0;
  function count(owner, name) {
    const original = owner[name];
    owner[name] = function (...args) {
      underWay += 1;
      return original.apply(this, args).finally(() => underWay--);
    };
  }
  count(window, "fetch");
  count(Response.prototype, "text");
  count(Response.prototype, "json");

  // Preact runs its effects, which may start a request, just after a frame.
  const afterEffects = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  async function comeToRest() {
    const deadline = performance.now() + 15000;
    let restingFrames = 0;
    const changes = new MutationObserver(() => (restingFrames = 0));
    changes.observe(document.body, { subtree: true, childList: true });
    while (restingFrames < 3) {
      if (performance.now() > deadline) throw new Error("The page never came to rest.");
      await afterEffects();
      restingFrames = underWay > 0 || document.querySelector(".loading") ? 0 : restingFrames + 1;
    }
    changes.disconnect();
  }

  function rangeOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  }

  function isCutOff(node) {
    const text = rangeOf(node).getBoundingClientRect();
    const spills = (box) => text.left < box.left - 1 || text.right > box.right + 1;
    for (let frame = node.parentElement; frame; frame = frame.parentElement) {
      if (frame.matches(MADE_TO_SCROLL)) return false;
      const { overflowY, position, display } = getComputedStyle(frame);
      const box = frame.getBoundingClientRect();
      if (display !== "contents" && spills(box)) return true;
      const hasEdge = overflowY === "hidden" || frame.matches("button, .button");
      if (hasEdge && text.bottom > box.bottom + 4) return true;
      if (position === "absolute" || position === "fixed") break;
    }
    return spills(document.documentElement.getBoundingClientRect());
  }

  function brokenWords(node) {
    const lines = (range) => new Set([...range.getClientRects()].map(({ top }) => top)).size;
    if (lines(rangeOf(node)) < 2) return [];
    const words = [...node.data.matchAll(/\p{L}+[.,:!?]?/gu)];
    return words.filter(({ 0: word, index }) => lines(rangeOf(node, index, index + word.length)) > 1);
  }

  function misfitsOf(node) {
    const isSeen = rangeOf(node).getBoundingClientRect().width > 0;
    // A line of moves shows as many as it has room for, and a list of chapters the start of each note.
    if (!isSeen || node.parentElement.closest(".visually-hidden, .line, .chapters .hint")) return [];
    if (USERNAME.test(node.data.trim())) return [];
    if (isCutOff(node)) return [`cut off: ${node.data.trim()}`];
    return brokenWords(node).map(([word]) => `broken: ${word}`);
  }

  function misfitsOfPage() {
    const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
    const gameButtons = document.querySelector(".table .toolbar")?.getBoundingClientRect();
    return [
      scrollWidth > clientWidth && "the page is wider than the screen",
      gameButtons?.bottom + scrollY > clientHeight + 1 && "the game's buttons are below the screen",
    ].filter(Boolean);
  }

  // Names of languages, and pupils' cards, are rightly in a language of their own.
  const isForeign = (element) => element.closest("[lang]").lang !== document.documentElement.lang;

  window.readPage = async () => {
    await comeToRest();
    const texts = [document.title];
    const misfits = misfitsOfPage();
    const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      const node = nodes.currentNode;
      if (!node.data.trim() || node.parentElement.closest(NOT_PROSE)) continue;
      if (!isForeign(node.parentElement)) texts.push(node.data);
      misfits.push(...misfitsOf(node));
    }
    for (const attribute of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      const elements = [...document.querySelectorAll(`[${attribute}]`)].filter((one) => !isForeign(one));
      texts.push(...elements.map((element) => element.getAttribute(attribute)));
    }
    return { texts: [...new Set(texts)], misfits };
  };
}
