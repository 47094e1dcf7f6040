import { decimal } from "../../words/formats";
import { t } from "../../words/words";

/** An engine's score, from White's side, in the colour of whoever is ahead. */
export function Evaluation({ cp = 0, mate }: { cp?: number; mate?: number }) {
  const tenths = Math.round(cp / 10);
  const lead = mate ?? tenths;
  const sign = lead < 0 ? "−" : lead > 0 ? "+" : "";
  const side = lead < 0 ? "black" : "white";
  const size = mate === undefined ? decimal(Math.abs(tenths) / 10) : Math.abs(mate);
  const words =
    mate === undefined
      ? t("{side, side} is ahead by {size} pawns", { side, size })
      : t("{side, side} mates in {size}", { side, size });
  return (
    <span
      class={`evaluation ${lead < 0 ? "black" : ""}`}
      title={lead === 0 ? t("Level", { context: "neither side is ahead" }) : words}
    >
      {sign}
      {mate !== undefined && t("M", { context: "one letter for mate, as in M3" })}
      {size}
    </span>
  );
}
