import type { ComponentChildren, VNode } from "preact";

export const Section = (props: { title: string; children: ComponentChildren }): VNode => (
  <section class="room-section panel stack" aria-label={props.title}>
    <h2>{props.title}</h2>
    {props.children}
  </section>
);

export const Fault = ({ text }: { text: string | null }): VNode | null =>
  text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
