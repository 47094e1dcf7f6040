import { render } from "preact";

render(<h1>Rookhall</h1>, document.body);
