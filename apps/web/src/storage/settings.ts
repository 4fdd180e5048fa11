import { useState } from "preact/hooks";

const keyOf = (name: string): string => `parlor.${name}`;

/** Settings still hold for the visit where the browser blocks storage. */
const thisVisit = new Map<string, string>();

export function readSetting(name: string): string | null {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function writeSetting(name: string, value: string): void {
  thisVisit.set(name, value);
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // The visit's copy will have to do.
  }
}

export function useSwitch(name: string): readonly [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(() => readSetting(name) === "on");
  const flip = (next: boolean): void => {
    writeSetting(name, next ? "on" : "off");
    setOn(next);
  };
  return [isOn, flip];
}
