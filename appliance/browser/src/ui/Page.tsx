import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Rookhall`;
  }, [title]);
}

interface Props {
  title: string;
  width?: "narrow" | "medium" | "wide";
  children: ComponentChildren;
}

/** The frame of an ordinary screen: its heading, and its name in the tab. */
export function Page({ title, width = "wide", children }: Props) {
  useTitle(title);
  return (
    <div class={`page ${width}`}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}
