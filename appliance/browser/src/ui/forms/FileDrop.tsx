import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWindowEvent } from "../hooks/useWindowEvent";
import { Icon } from "../Icon";

interface Props {
  label: string;
  accept?: string;
  takesSeveral?: boolean;
  onFiles: (files: File[]) => void;
  /** A line on what files it takes. */
  children?: ComponentChildren;
}

/** Takes files from the system's picker, or dropped anywhere on the page while it is shown. */
export function FileDrop({ label, accept, takesSeveral, onFiles, children }: Props) {
  const [isOver, setOver] = useState(false);

  function take(list?: FileList | null): void {
    const files = [...(list ?? [])];
    if (files.length > 0) onFiles(takesSeveral ? files : files.slice(0, 1));
  }

  function follow(event: DragEvent): void {
    // Not words: a type of dragged data.
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  useWindowEvent("dragover", follow);
  useWindowEvent("dragleave", follow);
  useWindowEvent("drop", follow);

  return (
    <label class={`file-drop ${isOver ? "over" : ""}`}>
      <span class="badge">
        <Icon name="upload" />
      </span>
      <strong>{label}</strong>
      {children && <span class="hint">{children}</span>}
      <input
        type="file"
        class="visually-hidden"
        aria-label={label}
        accept={accept}
        multiple={takesSeveral}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // So that choosing the same file again counts.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
