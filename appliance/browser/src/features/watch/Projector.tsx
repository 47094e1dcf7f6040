import type { ComponentChildren } from "preact";
import { IconButton } from "../../ui/buttons";
import { ClubMark } from "../../ui/ClubMark";
import { PageLanguage } from "../../ui/language/PageLanguage";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/words";

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** The frame of a screen that a whole room looks at. In full screen, the header goes. */
export function Projector({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="projector">
      <div class="projector-title">
        <h1>{title}</h1>
        <ClubMark look="on-wall" />
        <PageLanguage />
        {document.fullscreenEnabled && (
          <IconButton icon="expand" label={t("Full screen")} onClick={toggleFullScreen} />
        )}
      </div>
      {children}
    </div>
  );
}
