import { useEffect } from "preact/hooks";
import { session } from "../api/session";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { t } from "../words/words";

/** The way home, under the club's name and logo, or else Rookhall's. */
export function Brand() {
  const { clubName, logo, icon } = useStore(session).server ?? {};
  const name = clubName || "Rookhall";
  useInHead('meta[name="apple-mobile-web-app-title"]', "content", clubName);
  useInHead('link[rel="apple-touch-icon"]', "href", icon);
  useInHead('link[rel="icon"]', "href", icon);
  return (
    <a class={clubName ? "brand named" : "brand"} href="/" aria-label={t("{club} home", { club: name })}>
      {logo ? (
        <img class="club-logo" src={logo} alt="" />
      ) : (
        <span class="brand-mark">
          <Icon name="rook" />
        </span>
      )}
      <span class="brand-name">
        <bdi>{name}</bdi>
      </span>
    </a>
  );
}

/** Stands in for what index.html says, for as long as there is a value. */
function useInHead(selector: string, attribute: string, value?: string): void {
  useEffect(() => {
    const element = document.head.querySelector(selector);
    if (!element || !value) return undefined;
    const usual = element.getAttribute(attribute) ?? "";
    element.setAttribute(attribute, value);
    return () => element.setAttribute(attribute, usual);
  }, [value]);
}
