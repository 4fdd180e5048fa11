import type { ComponentChildren, VNode } from "preact";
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
