// What is said where the client cannot run, and so no catalogue can be loaded. The build writes these in.

export const TOO_OLD = {
  text: "This browser is too old for Rookhall, which needs iOS 14.5, Safari 14.1, Chrome 90, Firefox 90 or newer.",
  context: "",
  file: "src/tooOld.ts",
};

export const NO_SCRIPTS = {
  text: "Rookhall needs JavaScript: turn it on in your browser's settings, then reload.",
  context: "",
  file: "src/index.html",
};

// The client has these two messages too, which keeps them in the catalogues.
export const NOT_LOADED = {
  advice: { text: "This page did not load properly. Check your connection, then try again.", context: "" },
  retry: { text: "Try again", context: "" },
};
