import { call } from "../../api/call";
import { useServer } from "../../api/session";
import { address, changeSearch, withReturn } from "../../state/router";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { t } from "../../words/words";
import { NewSheetButton } from "../scoresheets/NewSheetButton";
import { LibraryPage, NoLibraryYet } from "./LibraryPage";
import { useReferenceGames } from "./reference/useReferenceGames";
import { Found } from "./results/Found";
import { withoutCounters } from "./search/PositionDialog";
import { joined, term } from "./search/query";
import { EVERYTHING, REFERENCE, ScopePicker } from "./search/ScopePicker";
import { SearchBox } from "./search/SearchBox";

const SCOPE = /^(?:all|mine|pupils|reference|owner:\w+)$/;

export default function LibraryScreen() {
  const isGuest = useServer().me?.role === "guest";
  const referenceGames = useReferenceGames();
  if (isGuest)
    return <Loaded load={referenceGames}>{(games) => <ForGuests hasReferenceGames={games > 0} />}</Loaded>;
  return (
    <LibraryPage>
      <Games hasReferenceGames={Boolean(referenceGames.value)} />
    </LibraryPage>
  );
}

function queryIn(searchParams: URLSearchParams): string {
  return joined(
    term("fen", withoutCounters(searchParams.get("position") ?? "")),
    searchParams.get("q") ?? "",
  );
}

/** A guest has no library, and so searches the reference games, unless a link's terms are meant for others. */
function ForGuests({ hasReferenceGames }: { hasReferenceGames: boolean }) {
  const { searchParams } = useStore(address);
  const isForOtherGames = searchParams.has("q") && searchParams.get("among") !== REFERENCE;
  if (!hasReferenceGames || isForOtherGames) return <NoLibraryYet />;
  const query = queryIn(searchParams);
  const search = (q: string) => changeSearch({ q, among: REFERENCE, position: "" });
  return (
    <Page title={t("Reference games")}>
      <p class="hint">
        {t("Anyone can search these.")}{" "}
        <a href={withReturn("/sign-up")}>{t("Create an account to keep a library of your own.")}</a>
      </p>
      <SearchBox query={query} among={REFERENCE} onSearch={search} />
      <Found scope="" among={REFERENCE} query={query} onSearch={search} whenEmpty={<NoReferenceGames />} />
    </Page>
  );
}

function Games({ hasReferenceGames }: { hasReferenceGames: boolean }) {
  const { searchParams } = useStore(address);
  const query = queryIn(searchParams);
  // A link that brings a search means it for all the games there are.
  const scope = SCOPE.exec(searchParams.get("among") ?? "")?.[0] ?? (query ? EVERYTHING : "mine");
  const search = (q: string, among = scope) => changeSearch({ q, among, position: "" });
  const among = scope === REFERENCE ? REFERENCE : undefined;

  return (
    <>
      <SearchBox query={query} among={among} onSearch={search}>
        <ScopePicker
          scope={scope}
          hasReferenceGames={hasReferenceGames}
          onChange={(next) => search(query, next)}
        />
      </SearchBox>
      {!query && !among && <SavedSearches />}
      <Found
        scope={scope === EVERYTHING || among ? "" : scope}
        among={among}
        query={query}
        onSearch={search}
        whenEmpty={<NoGames scope={scope} />}
        elsewhere={
          hasReferenceGames &&
          !among && (
            <Button onClick={() => search(query, REFERENCE)}>{t("Search the reference games")}</Button>
          )
        }
      />
    </>
  );
}

function SavedSearches() {
  const collections = useLoad(() => call("collections.list", {}), []).value?.collections ?? [];
  const searches = collections.filter(({ isSearch, isMine }) => isSearch && isMine);
  if (searches.length === 0) return null;
  return (
    <nav class="chips" aria-label={t("Saved searches")}>
      {searches.map(({ collectionId, name }) => (
        <a key={collectionId} class="button small" href={`/library/collections/${collectionId}`}>
          <Icon name="star" />
          <span class="clipped">{name}</span>
        </a>
      ))}
    </nav>
  );
}

function NoGames({ scope }: { scope: string }) {
  if (scope === REFERENCE) return <NoReferenceGames />;
  return scope === "mine" || scope === EVERYTHING ? <Welcome /> : <NoPupilGames />;
}

function NoReferenceGames() {
  const isAdmin = useServer().me?.role === "admin";
  return (
    <Empty icon="book">
      <p>{t("The club has no reference games.")}</p>
      {isAdmin && (
        <a class="button primary" href="/admin/reference">
          {t("Add reference games")}
        </a>
      )}
    </Empty>
  );
}

function Welcome() {
  return (
    <Empty icon="book">
      <p>
        {t("No games yet. Those that you play here arrive by themselves, and you can bring in any others.")}
      </p>
      <div class="button-row">
        <a class="button primary" href="/library/import">
          <Icon name="upload" />
          {t("Import games")}
        </a>
        <NewSheetButton />
      </div>
    </Empty>
  );
}

function NoPupilGames() {
  return (
    <Empty icon="people">
      {t("No games yet. Whatever your pupils play, import or enter will show here.")}
    </Empty>
  );
}
