import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Config } from "@lichess-org/chessground/config";
import type { Square } from "chessops/types";
import { makeSquare } from "chessops/util";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Draws a chessground in the element that is given the `element` ref. Later changes go through `api`. */
export function useChessground(initial: Config) {
  const element = useRef<HTMLDivElement>(null);
  const api = useRef<Api>(null);

  useLayoutEffect(() => {
    const wrap = element.current;
    if (!wrap) return undefined;
    const ground = Chessground(wrap, {
      animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches, duration: 180 },
      // Chessground rounds its size to whole squares, and what lies over it must match.
      addDimensionsCssVarsTo: wrap.parentElement ?? undefined,
      disableContextMenu: true,
      ...initial,
    });
    api.current = ground;
    // Chessground caches where the board is, and notices only scrolling and resizing, not content that pushes it.
    const forgetPlace = () => ground.state.dom.bounds.clear();
    document.addEventListener("pointerdown", forgetPlace, { capture: true });
    return () => {
      document.removeEventListener("pointerdown", forgetPlace, { capture: true });
      // It may draw once more, and arrows on a board with no size come out as errors.
      ground.set({ drawable: { shapes: [], autoShapes: [] } });
      ground.destroy();
    };
  }, []);

  /** Does for the keyboard what a tap does. Returns whether a piece is now picked up from that square. */
  function pressSquare(square: Square): boolean {
    const key = makeSquare(square);
    api.current?.selectSquare(api.current.state.selected === key ? null : key);
    return api.current?.state.selected === key;
  }

  return { element, api, pressSquare };
}
