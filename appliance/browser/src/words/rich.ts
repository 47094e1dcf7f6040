import { type ComponentChild, cloneElement, isValidElement, type VNode } from "preact";
import type { Values } from "./translator";
import { t as translate } from "./words";

const TAG = /<(\w+)(?:\/>|>(.*?)<\/\1>)/gs;

// Stands for "<" in a value while tags are read, so that users' text stays text. No stored text has it.
const HIDDEN = "\0";

/**
 * A message with elements in it. An element is given as a value: `{name}` puts it there whole, and
 * `<name>words</name>` puts the words inside it.
 */
export function rich(text: string, values: Record<string, Values[string] | VNode>): ComponentChild[] {
  const hide = (words: string) => words.replaceAll("<", HIDDEN);
  const plain: Values = {};
  for (const [name, value] of Object.entries(values)) {
    if (isValidElement(value)) plain[name] = `<${name}/>`;
    else if (typeof value === "number") plain[name] = value;
    else plain[name] = Array.isArray(value) ? value.map(hide) : hide(value);
  }

  function children(words: string): ComponentChild[] {
    const found: ComponentChild[] = [];
    let end = 0;
    const takeUpTo = (start?: number) => found.push(words.slice(end, start).replaceAll(HIDDEN, "<"));
    for (const match of words.matchAll(TAG)) {
      const [whole, name = "", inside] = match;
      const element = values[name] as VNode;
      takeUpTo(match.index);
      found.push(inside === undefined ? element : cloneElement(element, {}, ...children(inside)));
      end = match.index + whole.length;
    }
    takeUpTo();
    return found;
  }

  return children(translate(text, plain));
}
