import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import { address } from "../state/router";
import { useStore } from "../state/store";

/** Links to the pages of one place, as `{path: label}`. The longest path that the address is under is current. */
export function SubNav({ label, pages }: { label: string; pages: Record<string, string> }) {
  const here = `${useStore(address).pathname}/`;
  const [current] = Object.keys(pages)
    .filter((path) => here.startsWith(`${path}/`))
    .sort((one, other) => other.length - one.length);

  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(pages).map(([path, name]) => (
        <a key={path} href={path} aria-current={path === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

interface Props<Name extends string> {
  label: string;
  tabs: Partial<Record<Name, string>>;
  value: Name;
  onChange: (name: Name) => void;
  /** What the chosen tab shows. */
  children: ComponentChildren;
}

const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Views of one thing within a page, as `{name: label}`. */
export function Tabs<Name extends string>({ label, tabs, value, onChange, children }: Props<Name>) {
  const id = useId();
  const names = Object.keys(tabs) as Name[];

  function stepByKey(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = STEPS_BY_KEY[event.key];
    if (!step) return;
    event.preventDefault();
    const next = names[(names.indexOf(value) + step + names.length) % names.length] ?? value;
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={stepByKey}>
        {names.map((name) => (
          <button
            key={name}
            id={`${id}-${name}`}
            type="button"
            role="tab"
            aria-selected={name === value}
            tabIndex={name === value ? 0 : -1}
            // After a click, the arrow keys should go on stepping through the moves.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChange(name)}
          >
            {tabs[name]}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${value}`}>
        {children}
      </div>
    </>
  );
}
