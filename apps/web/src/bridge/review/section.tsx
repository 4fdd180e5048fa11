import "./review.css";
import type { ComponentChildren, VNode } from "preact";

export const Section = ({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode => (
  <section class="panel stack" aria-label={title}>
    <h3>{title}</h3>
    {children}
  </section>
);
