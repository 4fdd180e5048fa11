import type { VNode } from "preact";
import { Toolbar } from "../../shell/toolbar.tsx";

export function AnalysisPage(_: { detail: string | null }): VNode {
  return <Toolbar game="bridge" title="Bridge analysis" />;
}
