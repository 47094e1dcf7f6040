import type { Color } from "chessops/types";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

interface Props {
  /** Its colour says as much as its words, to a child who reads slowly. */
  tone?: "asked" | "right" | "close";
  /** A picture, or the side that is to move. */
  sign: IconName | Color;
  headline: string;
  children?: ComponentChildren;
}

/** What is going on in the lesson, in a picture and a few words. */
export function Cue({ tone, sign, headline, children }: Props) {
  const isSide = sign === "white" || sign === "black";
  return (
    <div class={`task-words cue ${tone ?? ""}`} role="status">
      <span class={`task-sign ${isSide ? sign : ""}`}>
        <Icon name={isSide ? "rook" : sign} />
      </span>
      <div>
        <strong>{headline}</strong>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}
