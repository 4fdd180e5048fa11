import type { StateCode } from "@parlor/core/election";

export type Point = readonly [x: number, y: number];

/** The atlas's own frame, widened to make room for the call-outs. */
export const WIDTH = 1050;
export const HEIGHT = 610;

/** A roomy spot near the middle of each state. */
// biome-ignore format: a few lines read better than fifty-one
export const MIDDLES: Readonly<Record<StateCode, Point>> = {
  AK: [108, 515], AL: [672, 432], AR: [562, 391], AZ: [208, 382], CA: [74, 296], CO: [332, 290],
  CT: [886, 190], DC: [828, 267], DE: [853, 260], FL: [786, 522], GA: [738, 430], HI: [299, 573],
  IA: [540, 227], ID: [197, 162], IL: [615, 270], IN: [665, 269], KS: [456, 309], KY: [697, 320],
  LA: [566, 468], MA: [897, 173], MD: [826, 256], ME: [920, 80], MI: [682, 188], MN: [520, 132],
  MO: [560, 312], MS: [618, 438], MT: [287, 100], NC: [805, 350], ND: [429, 104], NE: [434, 232],
  NH: [893, 145], NJ: [864, 232], NM: [311, 393], NV: [142, 246], NY: [838, 170], OH: [724, 253],
  OK: [478, 376], OR: [103, 134], PA: [806, 226], RI: [905, 184], SC: [783, 392], SD: [430, 170],
  TN: [670, 363], TX: [440, 469], UT: [227, 269], VA: [808, 303], VT: [872, 134], WA: [126, 60],
  WI: [595, 167], WV: [762, 291], WY: [308, 195],
};

/** Where the label goes, for a state too small to hold it. */
// biome-ignore format: a few lines read better than ten
export const CALL_OUTS: Readonly<Partial<Record<StateCode, Point>>> = {
  VT: [765, 88], NH: [830, 32], MA: [992, 170], RI: [992, 228], CT: [992, 286], NJ: [992, 344],
  DE: [992, 402], MD: [960, 460], DC: [915, 518], HI: [392, 582],
};
