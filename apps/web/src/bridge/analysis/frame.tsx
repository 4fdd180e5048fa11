import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { Toolbar } from "../../shell/toolbar.tsx";
import { IntakeNews } from "./intake.tsx";

interface FrameProps {
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const Frame = ({ tools, children }: FrameProps): VNode => (
  <>
    <Toolbar game="bridge" title="Bridge analysis">
      {tools}
    </Toolbar>
    <main class="study stack">
      <IntakeNews />
      {children}
    </main>
  </>
);

interface ToolLinkProps {
  readonly icon: IconName;
  readonly label: string;
  readonly href: string;
}

export const ToolLink = ({ icon, label, href }: ToolLinkProps): VNode => (
  <a class="tool" href={href}>
    <Icon name={icon} /> {label}
  </a>
);
