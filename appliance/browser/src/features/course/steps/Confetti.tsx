const PIECES = 24;

/** One burst. The style sheet hides it from those who ask for less motion. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, at) => (
        <span
          key={at}
          style={{ "--angle": `${(at * 360) / PIECES}deg`, "--reach": `${24 + ((at * 7) % 5) * 6}vmin` }}
        />
      ))}
    </div>
  );
}
