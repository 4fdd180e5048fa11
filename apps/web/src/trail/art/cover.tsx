import type { VNode } from "preact";
import { Drawing } from "../../ui/drawing.tsx";
import { Party } from "./figures/party.tsx";
import { ChimneyRock, Hills, Peak } from "./land/landforms.tsx";
import { Pine, Tuft } from "./land/plants.tsx";
import { Cloud, Sky, Sun } from "./land/sky.tsx";
import { hue, mix } from "./palette.ts";

const RANGE = mix(hue.plum, hue.rose, 0.4);
const GRASSLAND = mix(hue.gold, hue.orange, 0.3);
const FOREGROUND = mix(hue.rust, hue.bark, 0.6);

/** The game's poster: the party walking into the sunset. */
export function Cover(): VNode {
  return (
    <Drawing viewBox="0 0 480 270">
      <Sky colours={[hue.denim, hue.rose, hue.gold]} width={480} horizon={160} />
      <Sun x={196} y={108} scale={2.1} colour={hue.cream} />
      <Cloud x={320} y={52} colour={mix(hue.rose, hue.cream, 0.4)} />
      <Cloud x={60} y={40} scale={0.7} colour={mix(hue.rose, hue.cream, 0.3)} flip />
      <Peak x={270} y={180} scale={0.62} colour={mix(RANGE, hue.rose, 0.5)} snow={hue.cream} />
      <Peak x={160} y={180} scale={0.55} colour={mix(RANGE, hue.rose, 0.5)} snow={hue.cream} flip />
      <Peak x={80} y={182} colour={RANGE} snow={hue.cream} flip />
      <ChimneyRock x={410} y={182} scale={0.95} colour={mix(hue.rust, hue.orange, 0.4)} />
      <Hills skyline={[168, 178, 170, 176]} width={480} colour={hue.orange} />
      <Hills skyline={[196, 186, 194]} width={480} colour={GRASSLAND} />
      <Hills skyline={[226, 220, 224]} width={480} colour={hue.sand} />
      <Party x={244} y={234} scale={0.94} />
      <Hills skyline={[246, 256, 252, 246]} width={480} colour={FOREGROUND} />
      <Pine x={6} y={262} scale={1.7} colour={hue.pine} />
      <Pine x={478} y={264} scale={1.3} colour={hue.pine} />
      {[70, 150, 172, 300, 410].map((x) => (
        <Tuft key={x} x={x} y={257} scale={1.1} colour={FOREGROUND} />
      ))}
    </Drawing>
  );
}
