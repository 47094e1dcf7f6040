import { Button } from "../../../ui/buttons";
import { duration, inSeconds } from "../clock/timeControl";
import { type Countdown, useTimeLeft } from "../clock/useTimeLeft";
import type { Situation } from "./situation";

export function Status({ situation }: { situation: Situation }) {
  const { headline, detail, countdown, choices = [], tone = "" } = situation;
  return (
    <div class={`status ${tone}`}>
      <div class="status-words" role="status">
        <strong>{headline}</strong>{" "}
        {(detail || countdown) && (
          <span>
            {detail} {countdown?.sentence(<Seconds time={countdown.time} />)}
          </span>
        )}
      </div>
      {choices.length > 0 && (
        <div class="status-choices">
          {choices.map(({ label, act }, index) => (
            <Button key={label} look={index === 0 ? "primary" : ""} onClick={act}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Seconds({ time }: { time: Countdown }) {
  const seconds = Math.ceil(useTimeLeft(time, 1000) / 1000);
  return (
    <b class="seconds" aria-live="off">
      {seconds > 120 ? duration(60 * Math.ceil(seconds / 60)) : inSeconds(seconds)}
    </b>
  );
}
