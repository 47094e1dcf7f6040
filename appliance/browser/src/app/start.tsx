import { render } from "preact";
import type { ServerInfo } from "../api/operations.gen";
import { startSession } from "../api/session";
import { startRouter } from "../state/router";
import { guardAgainstDoubleTaps } from "../ui/doubleTaps";
import { followLanguage } from "../ui/language/following";
import { followScreenHeight, followWayOfInput } from "../ui/surroundings";
import { App } from "./App";

export function start(root: HTMLElement, firstAnswer: Promise<ServerInfo>): void {
  followScreenHeight();
  followWayOfInput();
  guardAgainstDoubleTaps();
  startRouter();
  followLanguage();
  startSession(firstAnswer);
  render(<App />, root);
}
