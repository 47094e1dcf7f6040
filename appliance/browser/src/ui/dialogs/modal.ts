// What `showModal()` does, which Safari lacks before 15.4 and Firefox before 98.

import { lastOf } from "../../rules/lists";

// Not words: a selector.
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

/** One for each open dialog. Only the last can be used. */
const layers: HTMLElement[] = [];

function stopsIn(dialog: HTMLElement): HTMLElement[] {
  return [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && !control.matches(":disabled") && control.offsetParent,
  );
}

function shutAllButTheLast(): void {
  const page = document.getElementById("app");
  if (page) page.inert = layers.length > 0;
  for (const layer of layers) layer.inert = layer !== lastOf(layers);
}

/**
 * Lays a layer over the page, and keeps the focus in its dialog, which must have a tab stop on each side.
 * Returns the function that takes it away and gives the focus back.
 */
export function openModal(layer: HTMLElement, dialog: HTMLElement, onCancel: () => void): () => void {
  const opener = document.activeElement;
  const isOnTop = () => layer === lastOf(layers);

  function keepFocus({ target }: FocusEvent): void {
    if (!isOnTop() || dialog.contains(target as Node)) return;
    const stops = stopsIn(dialog);
    (target === dialog.previousElementSibling ? lastOf(stops) : stops[0])?.focus();
  }

  function cancelByKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing || !isOnTop()) return;
    event.preventDefault();
    onCancel();
  }

  // Android's Back button.
  const watcher = "CloseWatcher" in window ? new CloseWatcher() : undefined;
  watcher?.addEventListener("close", onCancel);

  document.body.append(layer);
  layers.push(layer);
  shutAllButTheLast();
  document.addEventListener("focusin", keepFocus);
  document.addEventListener("keydown", cancelByKey);

  return () => {
    watcher?.destroy();
    document.removeEventListener("focusin", keepFocus);
    document.removeEventListener("keydown", cancelByKey);
    layers.splice(layers.indexOf(layer), 1);
    layer.remove();
    shutAllButTheLast();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
