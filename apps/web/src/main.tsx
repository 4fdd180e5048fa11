import "@fontsource-variable/fraunces/wght.css";
import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/keep-focus.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { applySavedTheme } from "./shell/theme.tsx";
import { keepOffline } from "./shell/updates.ts";

applySavedTheme();
render(<App />, document.body);
if (import.meta.env.PROD) keepOffline();
