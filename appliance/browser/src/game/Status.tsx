import type { Situation } from "./situation";

export function Status({ situation }: { situation: Situation }) {
  const { headline, detail, choices = [], tone = "" } = situation;
  return (
    <div class={`status ${tone}`}>
      <div class="status-words" role="status">
        <strong>{headline}</strong> {detail && <span>{detail}</span>}
      </div>
      {choices.length > 0 && (
        <div class="status-choices">
          {choices.map(({ label, act }, index) => (
            <button key={label} type="button" class={`button ${index === 0 ? "primary" : ""}`} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
