import { type ComponentChildren, type CSSProperties, createPortal } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../words/words";
import { IconButton } from "../buttons";
import { openModal } from "./modal";

interface Props {
  title: string;
  /** A class for its backdrop. It is drawn at the end of the page, where no style of its opener's reaches. */
  look?: string;
  style?: CSSProperties;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, look = "", style, onClose, children }: Props) {
  const [layer] = useState(() => document.createElement("div"));
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    if (!dialog.current) return;
    const takeAway = openModal(layer, dialog.current, () => close.current());
    // Not the first button, which an Enter meant for something else would press.
    dialog.current.querySelector("h2")?.focus();
    return takeAway;
  }, []);

  // The press must start on the backdrop too, or selecting text past the dialog's edge would close it.
  const pressed = useRef<EventTarget>(null);
  const notePress = (event: PointerEvent) => {
    pressed.current = event.target;
  };
  const closeOnBackdrop = ({ target, currentTarget }: MouseEvent) => {
    if (target === currentTarget && pressed.current === currentTarget) onClose();
  };

  // biome-ignore lint/a11y/noNoninteractiveTabindex: it sends the focus round to the dialog's other end
  const edge = () => <span tabIndex={0} />;

  return createPortal(
    // biome-ignore lint/a11y: Escape and the Close button do the same
    <div class={`backdrop ${look}`} onPointerDown={notePress} onClick={closeOnBackdrop}>
      {edge()}
      <dialog
        ref={dialog}
        open
        // biome-ignore lint/a11y/noRedundantRoles: the oldest browsers do not know the element
        role="dialog"
        class="dialog"
        style={style}
        aria-modal="true"
        aria-labelledby={titleId}
      >
        <div class="dialog-body stack">
          <div class="dialog-title">
            <h2 id={titleId} tabIndex={-1}>
              {title}
            </h2>
            <IconButton
              icon="close"
              label={t("Close", { context: "button: shut a dialog" })}
              onClick={onClose}
            />
          </div>
          {children}
        </div>
      </dialog>
      {edge()}
    </div>,
    layer,
  );
}
