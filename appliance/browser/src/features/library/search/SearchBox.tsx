import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import { Button, IconButton } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { rich } from "../../../words/rich";
import { say, t } from "../../../words/words";
import { POSITION_KEYS, PositionDialog } from "./PositionDialog";
import { QueryForm } from "./QueryForm";
import { type Among, joined, splitQuery, withTerm } from "./query";

const NEGATED = "-result:draw";
const CHOICES = "player:tal|petrosian";

interface Props {
  query: string;
  among?: Among;
  onSearch: (query: string) => void;
  /** Stands with the buttons. */
  children?: ComponentChildren;
}

/** The query box, with the form and the board that write into it. */
export function SearchBox({ query, among, onSearch, children }: Props) {
  // A position or an id is shown by the explanation, and would only clutter the box.
  const { typed, made } = splitQuery(query);
  const [text, setText] = useState(typed);
  const [hasForm, setHasForm] = useState(false);
  const [dialog, setDialog] = useState<"position" | "help">();
  const close = () => setDialog(undefined);
  useLayoutEffect(() => setText(typed), [query]);

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: the oldest browsers do not know <search> */}
      <div role="search">
        <form
          class="stack search-box"
          onSubmit={(event) => {
            event.preventDefault();
            setHasForm(false);
            onSearch(joined(made, text.trim()));
          }}
        >
          <div class="search-row">
            <div class="field-box query-box">
              <input
                type="text"
                aria-label={t("Search games")}
                placeholder={t("A player, event or opening")}
                value={text}
                maxLength={1000}
                autocomplete="off"
                autocapitalize="none"
                spellcheck={false}
                enterkeyhint="search"
                onInput={(event) => setText(event.currentTarget.value)}
              />
              <IconButton
                icon="info"
                label={t("What can I type?")}
                look="query-help-button"
                onClick={() => setDialog("help")}
              />
              <IconButton icon="search" label={t("Search", { context: "button" })} type="submit" />
            </div>
            {children}
            <Button icon="sliders" aria-expanded={hasForm} onClick={() => setHasForm(!hasForm)}>
              {t("Filters")}
            </Button>
            <Button icon="grid" onClick={() => setDialog("position")}>
              {t("Position", { context: "button: search by a position on the board" })}
            </Button>
          </div>
          {hasForm && (
            <div class="card stack">
              <QueryForm query={text} among={among} onChange={setText} />
              <div class="button-row">
                <Button onClick={() => setText("")}>
                  {t("Clear", { context: "button: empty the filters" })}
                </Button>
                <button type="submit" class="button primary">
                  {t("Find games")}
                </button>
              </div>
            </div>
          )}
        </form>
      </div>
      {dialog === "position" && (
        <PositionDialog
          among={among}
          onTerm={(position) => onSearch(withTerm(joined(made, text), POSITION_KEYS, position))}
          onClose={close}
        />
      )}
      {dialog === "help" && <HelpDialog among={among} onClose={close} />}
    </>
  );
}

function HelpDialog({ among, onClose }: { among?: Among; onClose: () => void }) {
  const help = useLoad(() => call("library.terms", { among }), [among]);
  return (
    <Dialog title={t("What you can type")} onClose={onClose}>
      <p>
        {rich(
          "A game must match every term. {negated} leaves games out, and {choices} takes either. Case and accents do not matter.",
          { negated: <code>{NEGATED}</code>, choices: <code>{CHOICES}</code> },
        )}
      </p>
      <Loaded load={help}>
        {({ terms }) => (
          <dl class="query-help">
            {terms.map(({ term, message }) => (
              <div key={term}>
                <dt>
                  <code>{term}</code>
                </dt>
                <dd>{say(message)}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </Dialog>
  );
}
