import { deviceLanguage } from "./languages";

/** The next page is told what it may not be able to find out: the server may be slow, or storage forbidden. */
export function reloadIn(language: string): void {
  history.replaceState({ ...history.state, handedOn: { language, device: deviceLanguage.value } }, "");
  location.reload();
}

/** The language that this page was reloaded for, if it was. It is told only once. */
export function takeOverLanguage(): string | undefined {
  const { handedOn, ...rest } = history.state ?? {};
  if (!handedOn) return undefined;
  history.replaceState(rest, "");
  deviceLanguage.set(handedOn.device);
  return handedOn.language;
}
