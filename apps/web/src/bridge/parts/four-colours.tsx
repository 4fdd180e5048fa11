import type { VNode } from "preact";
import { readSetting, useSwitch } from "../../storage/settings.ts";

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
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => flip(event.currentTarget.checked)}
      />
      Four-colour suits
    </label>
  );
}
