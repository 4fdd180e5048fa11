import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";
import { Toolbar } from "../../ui/page/toolbar.tsx";
import { FileOpenerStatus } from "./files/file-opener.tsx";

interface LayoutProps {
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const Layout = ({ tools, children }: LayoutProps): VNode => (
  <>
    <Toolbar game="bridge" title="Bridge analysis">
      {tools}
    </Toolbar>
    <main class="study stack">
      <FileOpenerStatus />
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
