export function BotTag() {
  return (
    <span class="tag" title="A program plays this account">
      BOT
    </span>
  );
}

/** For a name inside a sentence, where a tag cannot go. */
export function markedName({ name, bot }: { name: string; bot?: boolean }): string {
  return bot ? `BOT ${name}` : name;
}
