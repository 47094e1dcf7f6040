import { Page } from "../ui/Page";
import { Empty } from "../ui/states";

export function NoSuchGame() {
  return (
    <Page title="No such game" width="narrow">
      <Empty icon="rook">
        <p>There is no game at this address. Check that you have the whole link, or ask for a new one.</p>
        <a class="button primary" href="/new">
          Start a game
        </a>
      </Empty>
    </Page>
  );
}
