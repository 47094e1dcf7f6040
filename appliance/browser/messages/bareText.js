// Finds words for people that are not in a message.
import { readFileSync } from "node:fs";
import { isMessageCall, syntaxOf, walk } from "./source.js";

/** A comment that starts so, on the line or the one before, lets a text pass. It gives the reason. */
const EXCUSE = "Not words:";

const READ_BY_PEOPLE =
  /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|legend|hint)$/;
const READ_BY_MACHINES = /^(class|className|look|d|rel|transform|viewBox|accept|key|preserveAspectRatio)$/;
const MACHINE_CALLS =
  /^(Error|TypeError|querySelector(All)?|closest|matches|matchMedia|supports|useRootClass)$/;
const KEYS = /^(Enter|Escape|Tab|Home|End|Backspace|Shift|Control|Alt|Meta)$/;

const hasLetters = (text) => /\p{L}{2}/u.test(text);
const looksLikeProse = (text) =>
  /(^|\s)[A-Z][a-z]+([\s.,:!?…']|$)|(^|\s)[a-zA-Z]{2,},? [a-z]+([\s.,:!?…]|$)/.test(text);

function textOf(node) {
  if (node.type === "JSXText" || node.type === "StringLiteral") return node.value;
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join("x");
  return undefined;
}

/** What takes the text's value, through any choices between texts. */
function userOf(node, ancestors) {
  const passesOn = (parent, child) =>
    (parent.type === "ConditionalExpression" && parent.test !== child) ||
    ["LogicalExpression", "TemplateLiteral", "JSXExpressionContainer"].includes(parent.type);
  const line = [node, ...ancestors];
  return ancestors.find((parent, index) => !passesOn(parent, line[index]));
}

function isBare(node, text, ancestors) {
  const user = userOf(node, ancestors);
  if (["JSXElement", "JSXFragment"].includes(user.type)) return hasLetters(withoutValues(node, text));
  if (isMessageCall(user) || /^(TS|Import|Export)(?!As|Satisfies)|^SwitchCase/.test(user.type)) return false;
  if (user.key === node && isMessageCall(user.value)) return false;
  if (user.type === "BinaryExpression" && user.operator !== "+") return false;
  if (MACHINE_CALLS.test(user.callee?.name ?? user.callee?.property?.name ?? "")) return false;
  const name = user.type === "JSXAttribute" ? user.name.name : (user.key?.name ?? user.id?.name ?? "");
  if (name === "context" || READ_BY_MACHINES.test(name) || KEYS.test(text)) return false;
  return READ_BY_PEOPLE.test(name) ? hasLetters(withoutValues(node, text)) : looksLikeProse(text);
}

function withoutValues(node, text) {
  return node.quasis?.map(({ value }) => value.cooked).join(" ") ?? text;
}

export function bareTextIn(file, code = readFileSync(file, "utf8")) {
  const { program, comments } = syntaxOf(code, file);
  const excuses = comments.filter(({ value }) => value.trim().startsWith(EXCUSE));
  const excused = new Set(excuses.flatMap(({ loc }) => [loc.end.line, loc.end.line + 1]));
  const found = [];
  walk(program, (node, ancestors) => {
    const text = textOf(node);
    const { line } = node.loc.start;
    if (!text || text.trim() === "Rookhall" || excused.has(line) || !isBare(node, text, ancestors)) return;
    found.push(`${file}:${line}: Put this in a message: ${text.trim().replace(/\s+/g, " ").slice(0, 60)}`);
  });
  return found;
}
