import "@fontsource-variable/fraunces/wght.css";
import "./app/tokens.css";
import "./app/base.css";
import "./app/keep-focus.ts";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { applySavedTheme } from "./app/theme.tsx";
import { keepOffline } from "./app/updates.ts";
import { ignoreRepeatedPresses } from "./ui/repeats.ts";

applySavedTheme();
ignoreRepeatedPresses();
render(<App />, document.body);
if (import.meta.env.PROD) keepOffline();
