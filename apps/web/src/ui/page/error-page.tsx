import type { VNode } from "preact";
import { HOME } from "../../app/route.ts";

export const ErrorPage = ({ title, reason }: { title: string; reason: string }): VNode => (
  <main class="apology panel stack">
    <h1>{title}</h1>
    <p role="alert">{reason}</p>
    <p>
      <a class="button primary" href={HOME}>
        Back to the games
      </a>
    </p>
  </main>
);
