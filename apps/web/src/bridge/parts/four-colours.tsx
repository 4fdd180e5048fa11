import type { VNode } from "preact";
import { readSetting, useSwitch } from "../../storage/settings.ts";
import { Checkbox } from "../../ui/controls/checkbox.tsx";

const SETTING = "bridge.fourColours";

function paint(isOn: boolean): void {
  document.documentElement.toggleAttribute("data-four-colours", isOn);
}

/** Every page of bridge calls this once, before it draws a suit. */
export const restoreFourColours = (): void => paint(readSetting(SETTING) === "on");

export function FourColourSwitch(): VNode {
  const [isOn, setOn] = useSwitch(SETTING);
  function flip(next: boolean): void {
    setOn(next);
    paint(next);
  }
  return <Checkbox label="Four-colour suits" isOn={isOn} onChange={flip} />;
}
