import type { VNode } from "preact";
import { HOME } from "../../app/route.ts";
import { LinkButton } from "../controls/button.tsx";

export const ErrorPage = ({ title, reason }: { title: string; reason: string }): VNode => (
  <main class="apology panel stack">
    <h1>{title}</h1>
    <p role="alert">{reason}</p>
    <p>
      <LinkButton label="Back to the games" isPrimary href={HOME} />
    </p>
  </main>
);
