import { render } from "preact";
import { startSession } from "./api/session";
import { App } from "./app/App";
import { startRouter } from "./app/router";

startRouter();
startSession();
render(<App />, document.getElementById("app") as HTMLElement);
