import type { Settings } from "@parlor/server/client";
import { isForOne } from "@parlor/server/client";
import type { VNode } from "preact";
import type { Company } from "../../session/company.ts";
import { Checkbox } from "../../ui/controls/checkbox.tsx";
import { useActing } from "../hooks.ts";
import { ConfirmedButton } from "./confirm.tsx";
import { Fault } from "./section.tsx";

export function HostTools({ company }: { company: Company }): VNode {
  const { room } = company;
  const { fault, act } = useActing(company);
  const setting = (name: keyof Settings, label: string): VNode => (
    <Checkbox
      label={label}
      isOn={room.settings[name]}
      onChange={(isOn) => act({ kind: "set", settings: { [name]: isOn } })}
    />
  );
  return (
    <>
      <div>
        {setting("isLocked", "Lock the room to newcomers")}
        {setting("hasChat", "Allow chat")}
        {!isForOne(room) && setting("allowsHints", "Allow hints between people")}
        {!isForOne(room) && setting("showsHands", "Show spectators the hands")}
      </div>
      <Fault text={fault} />
      <div>
        <ConfirmedButton
          label="Delete the room"
          question="Delete this room?"
          onUse={() => act({ kind: "delete" })}
        >
          Its game and its chat go for everyone, and cannot be brought back. Games that people have
          kept stay theirs.
        </ConfirmedButton>
      </div>
    </>
  );
}
