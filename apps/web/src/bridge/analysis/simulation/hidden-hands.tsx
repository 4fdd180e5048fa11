import {
  heldBy,
  hiddenHandsOf,
  nameHiddenHand,
  type Simulation,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../../parts/suit.tsx";

export const HiddenHands = ({ simulation }: { simulation: Simulation }): VNode => (
  <>
    <h3>What was assumed</h3>
    <p class="soft">Under each hand is what it held in the layouts: the range, and the mean.</p>
    {hiddenHandsOf(simulation).map((hand) => (
      <div key={hand.seat} class="simulation-hand">
        <h4>{nameHiddenHand(hand.seat, simulation.question)}</h4>
        <ul>
          {[...hand.assumed, ...hand.eased].map((line) => (
            <li key={line} class={hand.eased.includes(line) ? "fault" : ""}>
              <SuitText text={line} />
            </li>
          ))}
        </ul>
        <dl>
          {heldBy(hand).map(([name, range, mean]) => (
            <div key={name}>
              <dt>
                <SuitText text={name} />
              </dt>
              <dd>{range}</dd>
              <dd class="soft">{mean}</dd>
            </div>
          ))}
        </dl>
      </div>
    ))}
  </>
);
