import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../../api/call";
import { useStore } from "../../../state/store";
import { Check } from "../../../ui/forms/Check";
import { Form } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { PageLanguage } from "../../../ui/language/PageLanguage";
import { Page, type ScreenProps } from "../../../ui/Page";
import { saveFile } from "../../../ui/sharing/saveFile";
import { fileSize } from "../../../words/formats";
import { t } from "../../../words/words";
import { pupils } from "../../accounts/names/pupils";
import { Following } from "../Following";
import { useTournament } from "../tournament";
import { websiteFile } from "./file";
import { type Contents, gatherSeason, gatherTournament } from "./gathering";
import { withPublishedNames } from "./names";

export function TournamentWebsiteScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {({ settings }) => (
        <WebsitePage
          name={settings.name}
          back={`/tournaments/${id}`}
          privateNames={settings.isPublic ? [] : [settings.name]}
          gather={() => gatherTournament(id)}
        />
      )}
    </Following>
  );
}

export function SeasonWebsiteScreen({ id }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("seasons.get", { seasonId: id })), [id]);
  return (
    <Following load={load} what="season">
      {({ settings, tournaments }) => (
        <WebsitePage
          name={settings.name}
          back={`/tournaments/seasons/${id}`}
          privateNames={tournaments.filter(({ isPublic }) => !isPublic).map(({ name }) => name)}
          gather={() => gatherSeason(id)}
        />
      )}
    </Following>
  );
}

interface Props {
  name: string;
  back: string;
  privateNames: string[];
  gather: () => Promise<Contents>;
}

function WebsitePage({ name, back, privateNames, gather }: Props) {
  const hasPupils = useStore(pupils).length > 0;
  const [showsRealNames, setShowsRealNames] = useState(false);
  const [saved, setSaved] = useState<File>();

  async function download(): Promise<void> {
    setSaved(undefined);
    // Read afresh, and not from the page's own list: names must not get out because that failed to load.
    const [contents, known] = await Promise.all([gather(), call("classes.pupils", {})]);
    const file = await websiteFile(withPublishedNames(contents, known.pupils, showsRealNames));
    saveFile(file, file.name);
    setSaved(file);
  }

  return (
    <Page title={t("File for a website")} width="medium">
      <p class="subtitle hint">{name}</p>
      <p>
        {t(
          "One file with the tables, the rounds and games that replay. Put it on your club's website, or send it to the players. It needs no server, so it stays as it is until you make another.",
        )}
      </p>
      {privateNames.length > 0 && (
        <p class="callout warning">
          {t("Private here, but open to anyone who has the file: {names, list}.", { names: privateNames })}
        </p>
      )}
      <Form submitLabel={t("Download the file")} onSubmit={download}>
        <PageLanguage />
        {hasPupils && (
          <>
            <Check isChecked={showsRealNames} onChange={setShowsRealNames}>
              {t("Show real names")}
            </Check>
            <p class="hint">
              {showsRealNames
                ? t("Anyone who has the file can read your pupils' real names.")
                : t("Your pupils appear under their usernames.")}
            </p>
          </>
        )}
      </Form>
      <p role="status">
        {saved && t("Made {name}, {size}.", { name: saved.name, size: fileSize(saved.size) })}
      </p>
      <a class="button" href={back}>
        {t("Back")}
      </a>
    </Page>
  );
}
