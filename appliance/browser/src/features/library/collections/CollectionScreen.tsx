import { useState } from "preact/hooks";
import { call, locate, unlessMissing } from "../../../api/call";
import type { CollectionDetails } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import type { ScreenProps } from "../../../ui/Page";
import { Page } from "../../../ui/Page";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import NotFoundScreen from "../../accounts/sign-in/NotFoundScreen";
import { SignInFirst } from "../../accounts/sign-in/SignInFirst";
import { Origins } from "../exchange/clubs";
import { SendDialog } from "../exchange/SendDialog";
import { Found } from "../results/Found";
import { SearchBox } from "../search/SearchBox";
import { audience, contents } from "../words";
import { CollectionMenu } from "./CollectionMenu";
import { KeptPositions } from "./KeptPositions";
import { ShareDialog } from "./ShareDialog";

export default function CollectionScreen({ id }: ScreenProps) {
  if (useServer().me?.role !== "guest") return <FetchedCollection collectionId={id} />;
  return (
    <SignInFirst title={t("Collection")} icon="people">
      {t("Sign in with your card or your password to see this collection.")}
    </SignInFirst>
  );
}

function FetchedCollection({ collectionId }: { collectionId: string }) {
  const load = useLoad(() => unlessMissing(call("collections.get", { collectionId })), [collectionId]);
  return (
    <Loaded load={load}>
      {(collection) =>
        collection ? (
          <Collection collection={collection} onChanged={load.reload} />
        ) : (
          <NotFoundScreen mayBePrivate />
        )
      }
    </Loaded>
  );
}

function Collection({ collection, onChanged }: { collection: CollectionDetails; onChanged: () => void }) {
  const { collectionId, name, isMine, isSearch } = collection;
  const query = useStore(address).searchParams.get("q") ?? "";
  const [dialog, setDialog] = useState<"share" | "send" | "more">();
  const dialogProps = { collection, onChanged, onClose: () => setDialog(undefined) };
  const scope = `collection:${collectionId}`;
  const search = (q: string) => changeSearch({ q });

  const actions = (
    <div class="chips">
      {isMine && (
        <Button look="small" icon="share" onClick={() => setDialog("share")}>
          {t("Share")}
        </Button>
      )}
      <a class="button small" href={locate("library.export", { q: scope }).url} download>
        <Icon name="download" />
        {t("Download")}
      </a>
      <Button look="small" icon="file" onClick={() => setDialog("send")}>
        {t("Send to another club")}
      </Button>
      {isMine && (
        <Button
          look="small"
          icon="more"
          aria-label={t("Manage this collection")}
          onClick={() => setDialog("more")}
        />
      )}
    </div>
  );

  return (
    <Page title={name} actions={actions}>
      <p class="muted collection-facts">
        <a href="/library/collections">{t("Collections")}</a> · {contents(collection)} ·{" "}
        {audience(collection)}
        {collection.query && (
          <> · {rich("Follows the search {query}", { query: <code>{collection.query}</code> })}</>
        )}
      </p>
      <Origins clubs={collection.origins} />
      {collection.withheld ? (
        <p class="callout">
          {t(
            "Its readers do not get {count, plural, one {# game} other {# games}}, marked below. Other people's private games are not passed on.",
            { count: collection.withheld },
          )}
        </p>
      ) : null}
      <KeptPositions collection={collection} onChanged={onChanged} />
      {(collection.games > 1 || query) && <SearchBox query={query} onSearch={search} />}
      <Found
        key={`${collection.query} ${collection.withheld}`}
        scope={scope}
        query={query}
        onSearch={search}
        keptIn={isMine && !isSearch ? collectionId : undefined}
        onChanged={onChanged}
        whenEmpty={collection.positionCount === 0 && <NothingYet collection={collection} />}
      />
      {dialog === "share" && <ShareDialog {...dialogProps} />}
      {dialog === "send" && <SendDialog {...dialogProps} />}
      {dialog === "more" && <CollectionMenu {...dialogProps} />}
    </Page>
  );
}

function NothingYet({ collection: { collectionId, isMine, isSearch } }: { collection: CollectionDetails }) {
  if (!isMine || isSearch) {
    return <Empty icon="folder">{t("There are no games in it yet.")}</Empty>;
  }
  return (
    <Empty icon="folder">
      <p>
        {t(
          "Add games from any search, and positions from the analysis board. Or import a file straight into it.",
        )}
      </p>
      <div class="button-row">
        <a class="button primary" href="/library">
          {t("Find games")}
        </a>
        <a class="button" href={`/library/import?collection=${collectionId}`}>
          {t("Import", { context: "button or tab: import games" })}
        </a>
      </div>
    </Empty>
  );
}
