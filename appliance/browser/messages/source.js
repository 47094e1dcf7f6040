// Finds the messages in the client's source: the calls of `t` and `rich`.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@babel/parser";

const CALLS = ["t", "rich"];

export function sourceFiles() {
  const paths = readdirSync("src", { recursive: true }).map((path) => `src/${path}`);
  return paths.filter((path) => /(?<!\.gen|\.d)\.tsx?$/.test(path)).sort();
}

export function syntaxOf(code, file) {
  const plugins = file.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  return parse(code, { sourceType: "module", plugins, attachComment: false });
}

/** Calls `visit` with each node and those that it is inside, the nearest first. */
export function walk(node, visit, ancestors = []) {
  visit(node, ancestors);
  const line = [node, ...ancestors];
  for (const child of Object.values(node).flat()) {
    if (child?.type) walk(child, visit, line);
  }
}

export function isMessageCall(node) {
  return node.type === "CallExpression" && CALLS.includes(node.callee.name);
}

/** Each has its `text` and `context`, the `names` of the values given, and the `places` that hold the first two. */
export function messagesIn(file, code = readFileSync(file, "utf8")) {
  const found = [];
  walk(syntaxOf(code, file).program, (node) => {
    if (isMessageCall(node)) found.push(messageOf(node, `${file}:${node.loc.start.line}`));
  });
  return found.map((message) => ({ ...message, file }));
}

function messageOf(call, place) {
  const [first, second] = call.arguments;
  const properties = second ? second.properties : [];
  if (!properties?.every(({ key, computed }) => key?.name && !computed)) {
    throw new Error(`${place}: Give a message's values by name, as in { count }.`);
  }
  const context = properties.find(({ key }) => key.name === "context")?.value;
  return {
    place,
    isRich: call.callee.name === "rich",
    text: literal(first, place),
    context: context ? literal(context, place) : "",
    names: properties.map(({ key }) => key.name).filter((name) => name !== "context"),
    places: { text: first, context },
  };
}

function literal(node, place) {
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].value.cooked;
  throw new Error(`${place}: A message's text must be a literal, with {placeholders} for what varies.`);
}
