import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { go, HOME, rewriteHistory } from "../../app/route.ts";
import { HOST_KEY } from "../../app/server.ts";
import { writeSetting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls/button.tsx";

/** Where the host link leads. Its key must not stay in the address, which others may see. */
export function HostPage({ name }: { name: string }): VNode {
  useLayoutEffect(() => {
    writeSetting(HOST_KEY, name);
    rewriteHistory(null, HOME);
  }, []);
  return (
    <main class="apology panel stack">
      <h1>You can open rooms</h1>
      <p>
        This browser now keeps the host key, which has been taken out of the address. Look for{" "}
        <b>Play together</b> on the home page and on each game's form.
      </p>
      <p>Keep the host link to yourself. Guests need only a room's link or its code.</p>
      <p>
        <Button label="Go to the games" isPrimary onUse={() => go(HOME)} />
      </p>
    </main>
  );
}
