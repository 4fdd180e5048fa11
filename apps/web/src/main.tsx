import "@fontsource-variable/fraunces/wght.css";
import "./shell/tokens.css";
import "./shell/base.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { applySavedTheme } from "./shell/theme.tsx";

applySavedTheme();
render(<App />, document.body);
