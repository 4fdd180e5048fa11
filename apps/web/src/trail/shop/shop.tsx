import "./shop.css";
import type { Trail, TrailMove } from "@parlor/core/trail";
import {
  FORT_RATE,
  formatDollars,
  GOOD_NAMES,
  goodsFor,
  movesBack,
  movesFor,
  type Shop as ShopView,
} from "@parlor/games/trail/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScreenProps } from "../../session/game-ui.ts";
import { useQuery } from "../../session/hooks.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { Counter } from "./counter.tsx";

const totalOf = (order: readonly number[]): number =>
  order.reduce((sum, dollars) => sum + dollars, 0);

/** Not a form, since Enter in one box must not send the wagon off half loaded. */
export function Shop(props: ScreenProps<Trail> & { shop: ShopView }): VNode | null {
  const { client, scene, play, shop, onAnswer } = props;
  const goods = goodsFor(scene.view);
  const isFort = scene.view.hasSetOut;
  const budget = scene.view.cash + totalOf(Object.values(shop.spent));
  const firstOrder = useQuery(client, "firstOrder");
  const [chosen, setOrder] = useState<readonly number[]>();
  const [isDoubting, setDoubting] = useState(false);
  const order = chosen ?? firstOrder;
  if (!order) return null;
  const left = budget - totalOf(order);
  const forgotten = isFort ? [] : goods.filter((_, place) => order[place] === 0);

  async function playEach(moves: readonly TrailMove[]): Promise<void> {
    for (const move of moves) if (!(await play(move))) return;
  }

  const buy = (): Promise<void> => playEach(movesFor(order, scene.view));
  const finish = (): unknown => (forgotten.length > 0 ? setDoubting(true) : buy());
  const goBack = (): Promise<void> => playEach([...movesBack(scene.view), { kind: "back" }]);

  async function askGuide(): Promise<void> {
    const advised = await client.query("guidesOrder");
    if (advised.ok) setOrder(advised.value);
    else onAnswer({ kind: "refused", reason: advised.error });
  }

  return (
    <div class="stack">
      <div class="shop-heading row">
        <h2>{isFort ? "Trade at the fort" : "Outfit the wagon"}</h2>
        <p class="shop-budget bar">
          <strong>{formatDollars(left)}</strong> left
          <meter min={0} max={budget} value={left} aria-label="Cash left" />
        </p>
      </div>
      {goods.map((good, place) => (
        <Counter
          key={good}
          good={good}
          dollars={order[place] ?? 0}
          budget={budget}
          left={left}
          rate={isFort ? FORT_RATE : 1}
          onChange={(dollars) => setOrder(order.with(place, dollars))}
        />
      ))}
      <p class="soft">Keep some cash for later: a doctor costs $20.</p>
      <div class="shop-till row">
        <Button label={isFort ? "Buy and move on" : "Buy and set out"} isPrimary onUse={finish} />
        <Button label="Ask the guide" onUse={askGuide} />
        {isFort && <Button label="Go back" onUse={goBack} />}
      </div>
      {isDoubting && (
        <Dialog
          title="The storekeeper frowns"
          closeLabel="Keep shopping"
          onClose={() => setDoubting(false)}
          actions={<Button label="Set out anyway" onUse={buy} />}
        >
          <p>
            You have {forgotten.map((good) => `no ${GOOD_NAMES[good]}`).join(", ")}. Few families
            get far like that.
          </p>
        </Dialog>
      )}
    </div>
  );
}
