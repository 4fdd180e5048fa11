import type { ComponentChildren, VNode } from "preact";

/** It fills whatever holds it, and is cropped to do so. Screen readers pass it by. */
export const Drawing = (props: { viewBox: string; children: ComponentChildren }): VNode => (
  <svg class="drawing" preserveAspectRatio="xMidYMid slice" aria-hidden="true" {...props} />
);
