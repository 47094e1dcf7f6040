// Answers questions about the client's rules: a JSON list on standard input, a JSON list on standard output.
// biome-ignore assist/source/organizeImports: the words must come first
import { element, learn } from "./client_words.js";
import { readFileSync } from "node:fs";
import { call, requestSeconds } from "../../appliance/browser/src/api/call";
import { readStudy, writeStudy } from "../../appliance/browser/src/features/analysis/moves/pgn";
import { complete } from "../../appliance/browser/src/features/scoresheets/editor/completion";
import {
  arranged,
  swapped,
  toKeep,
} from "../../appliance/browser/src/features/tournaments/director/arrangement";
import { legalMoves } from "../../appliance/browser/src/rules/moves";
import { setupProblem } from "../../appliance/browser/src/rules/setup";
import { forcedEnding, replay } from "../../appliance/browser/src/rules/timeline";
import { readTypedMove } from "../../appliance/browser/src/rules/typedMove";
import { rich } from "../../appliance/browser/src/words/rich";
import { t } from "../../appliance/browser/src/words/words";

const ANSWERS = {
  game({ fen, moves, chess960 }) {
    const timeline = replay(fen, moves);
    return timeline.map((step, ply) => ({
      fen: step.fen,
      san: step.played?.san ?? null,
      legal: Object.fromEntries(legalMoves(step.position, chess960).map(({ uci, san }) => [uci, san])),
      ending: forcedEnding(timeline.slice(0, ply + 1)) ?? null,
    }));
  },

  study({ pgn, isGame }) {
    return writeStudy(readStudy(pgn, isGame));
  },

  /** Players are entrant ids, and start numbers follow the order in which a pairing lists them. */
  arrangement({ before, swap, after }) {
    const proposal = (pairs) => {
      const ids = pairs.flat();
      const number = (id) => id && ids.indexOf(id) + 1;
      const field = { entrants: ids.map((entrantId) => ({ entrantId })), settings: { onServer: false } };
      const boards = pairs.map(([white, black]) => ({ white: number(white), black: number(black) }));
      return { ids, number, field, boards };
    };
    const [old, fresh] = [proposal(before), proposal(after)];
    const kept = toKeep(old.field, 1, old.boards, swapped(old.field, old.boards, ...swap.map(old.number)));
    const { boards, lost } = arranged(fresh.field, fresh.boards, JSON.parse(JSON.stringify(kept)));
    const named = ({ white, black }) => [white, black].filter(Boolean).map((one) => fresh.ids[one - 1]);
    return [boards.map(named), lost];
  },

  /** Whether a call that the server never answers is still awaited after so many seconds. */
  waits({ name, seconds, timeout }) {
    if (timeout) requestSeconds.set(timeout);
    let signal;
    globalThis.setTimeout = (ring, ms) => ms <= seconds * 1000 && ring();
    globalThis.fetch = (_, options) => {
      signal = options.signal;
      return new Promise(() => {});
    };
    call(name, {});
    return !signal.aborted;
  },

  typed({ fen, text, chess960 }) {
    const [{ position }] = replay(fen, []);
    const { move, problem } = readTypedMove(text, position, legalMoves(position, chess960));
    return move?.uci ?? problem;
  },

  completed({ fen, text, letters }) {
    const [{ position }] = replay(fen, []);
    return complete(text, position, legalMoves(position, false), [...letters]).move?.san ?? null;
  },

  message({ text, values }) {
    learn(text);
    return t(text, values);
  },

  rich({ text, values }) {
    learn(text);
    const parts = rich(text, { ...values, b: element("b"), link: element("a") });
    return parts.map((part) => (part.type ? [part.type, ...[part.props.children ?? []].flat()] : part));
  },

  setup({ placement, turn }) {
    return setupProblem({ placement, turn, castling: "" }) ?? null;
  },
};

const questions = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(questions.map((question) => ANSWERS[question.about](question))));
