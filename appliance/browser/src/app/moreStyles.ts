let loading: Promise<unknown> | undefined;

/** Adds `more.css` to the page, once. */
export function loadMoreStyles(): Promise<unknown> {
  loading ??= new Promise((onload, onerror) => {
    const href = document.querySelector<HTMLMetaElement>("meta[name=more-styles]")?.content;
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
  return loading;
}
