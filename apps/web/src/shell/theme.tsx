import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { readSetting, writeSetting } from "./setting.ts";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

const isDark = (): boolean => (readSetting("theme") ?? (systemDark.matches && "dark")) === "dark";

function applyTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = isDark() ? "dark" : "light";
  // An installed app's title bar continues the toolbar.
  const baize = getComputedStyle(root).getPropertyValue("--baize");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", baize);
}

/** Follows the system until the player chooses. */
export function applySavedTheme(): void {
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
}

export function ThemeButton(): VNode {
  const [dark, setDark] = useState(isDark);
  function toggle(): void {
    writeSetting("theme", isDark() ? "light" : "dark");
    applyTheme();
    setDark(isDark());
  }
  return (
    <button type="button" class="tool" aria-pressed={dark} onClick={toggle}>
      <Icon name="theme" />
      Dark
    </button>
  );
}
