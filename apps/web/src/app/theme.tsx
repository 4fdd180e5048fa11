import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readSetting, writeSetting } from "../storage/settings.ts";
import { Icon } from "../ui/controls/icon.tsx";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

const isDark = (): boolean => (readSetting("theme") ?? (systemDark.matches && "dark")) === "dark";

function applyTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = isDark() ? "dark" : "light";
  // An installed app's title bar continues the toolbar.
  const cloth = getComputedStyle(root).getPropertyValue("--cloth");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", cloth);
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
