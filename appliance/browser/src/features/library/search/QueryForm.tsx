import { call } from "../../../api/call";
import { useServer } from "../../../api/session";
import { Select } from "../../../ui/forms/Select";
import { TextBox } from "../../../ui/forms/TextBox";
import { useLoad } from "../../../ui/hooks/useLoad";
import { useSettled } from "../../../ui/hooks/useSettled";
import { sideName, t } from "../../../words/words";
import { FAMILY_NAMES, searchedOpening, shownFamily } from "../../review/openings";
import { type Among, term, termWith, valueFor, withTerm } from "./query";

interface Props {
  query: string;
  among?: Among;
  onChange: (query: string) => void;
}

const RESULTS = {
  "result:1-0": t("White won"),
  "result:0-1": t("Black won"),
  "result:draw": t("Drawn", { context: "a game's result" }),
};
const OWN_RESULTS = {
  "winner:me": t("I won"),
  "loser:me": t("I lost"),
};
const ERRORS = {
  "blunder:me": t("A blunder of mine"),
  blunder: t("A blunder"),
  mistake: t("A mistake"),
  inaccuracy: t("An inaccuracy"),
  "error:30..": t("A huge blunder"),
};
const SOURCES = {
  "source:played": t("Played here"),
  "source:imported": t("Imported"),
  "source:entered": t("From a scoresheet"),
};
const OPENING_CODES = /^[A-E]\d/i;

/** Fields that write the query, and that follow it as it is typed. */
export function QueryForm(props: Props) {
  const { query, among, onChange } = props;
  const isReference = among === "reference";
  const knowsMe = useKnowsMe(among);
  const words = (key: string, label: string) => (
    <TextBox
      label={label}
      value={valueFor(query, [key])}
      onChange={(text) => onChange(withTerm(query, [key], term(key, text)))}
    />
  );
  const setOpening = (text: string) =>
    onChange(
      withTerm(
        query,
        ["opening", "eco"],
        term(OPENING_CODES.test(text) ? "eco" : "opening", searchedOpening(text)),
      ),
    );

  return (
    <div class="query-form">
      <NameBox {...props} knowsMe={knowsMe} side="player" label={t("Either player")} />
      <NameBox {...props} knowsMe={knowsMe} side="white" label={sideName("white")} />
      <NameBox {...props} knowsMe={knowsMe} side="black" label={sideName("black")} />
      <OneOf {...props} label={t("Result")} terms={knowsMe ? { ...RESULTS, ...OWN_RESULTS } : RESULTS} />
      <TextBox
        label={t("Opening")}
        placeholder={t("A name, or a code like B90")}
        suggestions={FAMILY_NAMES}
        value={shownFamily(valueFor(query, ["opening", "eco"]))}
        onChange={setOpening}
      />
      {words("event", t("Event", { context: "the tournament or match of a game" }))}
      {!isReference && words("comment", t("Text in a comment"))}
      {!isReference && (
        <OneOf
          {...props}
          label={t("Review found", { context: "search filter, followed by a kind of mistake" })}
          terms={ERRORS}
        />
      )}
      <Range {...props} keys={["date", "year"]} labels={[t("From year or date"), t("To year or date")]} />
      <Range {...props} keys={["rating"]} labels={[t("Lowest rating"), t("Highest rating")]} />
      {!isReference && (
        <OneOf {...props} label={t("Source", { context: "where a game came from" })} terms={SOURCES} />
      )}
    </div>
  );
}

/** Among reference games, `me` stands for the names that one has given as one's own. */
function useKnowsMe(among?: Among): boolean {
  const mayHaveNames = useServer().me?.role !== "guest" && among === "reference";
  const names = useLoad(async () => (mayHaveNames ? call("library.aliases", {}) : undefined), [mayHaveNames]);
  return among !== "reference" || Boolean(names.value?.mine.length);
}

type NameProps = Props & { side: string; label: string; knowsMe: boolean };

function NameBox({ query, among, onChange, side, label, knowsMe }: NameProps) {
  const name = valueFor(query, [side]);
  const settled = useSettled(name.trim(), 300);
  // The browser narrows the list as the name grows, but too many reference players share three letters.
  const prefix = among === "reference" ? settled.slice(0, 100) : name.trim().slice(0, 3);
  const found = useLoad(
    async () => (prefix.length < 3 ? undefined : call("library.names", { prefix, among })),
    [prefix, among],
  );
  return (
    <TextBox
      label={label}
      value={name}
      suggestions={[...(knowsMe ? ["me"] : []), ...(found.value?.names.map((each) => each.name) ?? [])]}
      onChange={(text) => onChange(withTerm(query, [side], term(side, text)))}
    />
  );
}

function OneOf({ query, onChange, label, terms }: Props & { label: string; terms: Record<string, string> }) {
  const keys = Object.keys(terms).map((text) => text.replace(/:.*/, ""));
  const typed = termWith(query, keys);
  const choices = {
    "": t("Any", { context: "search filter: no restriction" }),
    ...(typed && { [typed]: typed }),
    ...terms,
  };
  return (
    <Select
      label={label}
      options={Object.entries(choices).map(([value, label]) => ({ value, label }))}
      value={typed}
      onChange={(text) => onChange(withTerm(query, keys, text))}
    />
  );
}

function Range({
  query,
  onChange,
  keys,
  labels,
}: Props & { keys: [string, ...string[]]; labels: [string, string] }) {
  const [low = "", high = low] = valueFor(query, keys).split("..");
  // A dot typed in a date would run into the two between the ends.
  const set = (...ends: string[]) => {
    const range = ends.map((end) => end.trim().replaceAll(".", "-")).join("..");
    onChange(withTerm(query, keys, range === ".." ? "" : term(keys[0], range)));
  };
  return (
    <>
      <TextBox label={labels[0]} value={low} onChange={(text) => set(text, high)} />
      <TextBox label={labels[1]} value={high} onChange={(text) => set(low, text)} />
    </>
  );
}
