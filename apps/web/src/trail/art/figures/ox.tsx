import type { VNode } from "preact";
import { hue, mix, shade } from "../palette.ts";
import { Leg, Line, type Parent, Place, type Placement, Shadow } from "../place.tsx";

const FORELEG = "M-6-4H6L3 13l-.5 11h-5.5L-3.5 13z";
const HIND_LEG = "M-10-8H7L5 6l2.5 6L6 24H.5L1 14-6 6z";

function OxLeg(props: {
  readonly x: number;
  readonly swing: number;
  readonly coat: string;
}): VNode {
  const isHind = props.x > 0;
  return (
    <Leg x={props.x} y={-26} swing={props.swing}>
      <path d={isHind ? HIND_LEG : FORELEG} fill={props.coat} />
      <path d={`M${isHind ? 0.5 : -3} 23h5.5v3.5h-7z`} fill={hue.ink} />
    </Leg>
  );
}

function OxHead({ coat }: { readonly coat: string }): VNode {
  return (
    <>
      <path d="M-44-48q-12-1-10-14 2 8 12 9z" fill={mix(hue.cream, hue.tan, 0.5)} />
      <path d="M-36-51q-7-4-11 1l-9 17q0 6 7 6l12-6q6-8 1-18z" fill={coat} />
      <path d="M-43-52q-3 0-4 2l-8 15 4 1q2-9 8-18z" fill={hue.cream} />
      <path d="M-55-35q6 0 7 7.5-9 2-8-5.5z" fill={mix(hue.rose, hue.cream, 0.4)} />
      <path d="M-38-46q5-4 10 0-5 5-10 0z" fill={shade(shade(coat))} />
      <path d="M-42-49q-2-3 1-4 9-1 8-11 6 13-9 15z" fill={hue.cream} />
      <Line d="M-44.5-42.5h0" colour={hue.ink} width={2.4} />
      <Line d="M-53.5-32h0" colour={hue.ink} width={1.4} />
    </>
  );
}

interface OxProps extends Placement, Parent {
  readonly coat?: string;
  readonly yoked?: boolean;
}

/** About 95 long and 52 at the shoulder. */
export function Ox({
  coat = mix(hue.rust, hue.wood, 0.5),
  yoked = false,
  children,
  ...at
}: OxProps): VNode {
  return (
    <Place {...at}>
      <Shadow reach={38} />
      <OxLeg x={-13} swing={-11} coat={shade(coat)} />
      <OxLeg x={24} swing={11} coat={shade(coat)} />
      <Line d="M34-45q7 4 6 21" colour={coat} width={2} />
      <path d="M40-26q4 7 0 12-3-5 0-12z" fill={hue.ink} />
      <path
        d="M-38-49q8 1 13-3 8-4 16 1 16 5 34 1 12 0 12 12l-3 14q-17 9-40 5l-14-1q-9 3-12-5l-8-9z"
        fill={coat}
      />
      <path
        d="M-4-49q10 2 20 .5 2 9-5 12-2 8-9 4-8-5-6-16.5zM-10-19.5q14-8 28 .3-14 2.5-28-.3z"
        fill={hue.cream}
        opacity={0.85}
      />
      <OxLeg x={-18} swing={11} coat={coat} />
      <OxLeg x={28} swing={-11} coat={coat} />
      {yoked && <Line d="M-26-54q3 18-4 29" colour={hue.tan} width={2.4} />}
      {yoked && <Line d="M-29-53h7" colour={hue.bark} width={5.5} />}
      <OxHead coat={coat} />
      {children}
    </Place>
  );
}
