import {
  rounded,
  type Supplies,
  TRAIL_MILES,
  type TrailDate,
  type TrailView,
} from "@parlor/core/trail";

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS = "March April May June July August September October November December".split(" ");

export const formatNumber = (number: number): string =>
  number.toLocaleString("en-US", { maximumFractionDigits: 2 });

export const formatDollars = (dollars: number): string =>
  `${dollars < 0 ? "-" : ""}$${formatNumber(Math.abs(dollars))}`;

export const formatDay = ({ month, day }: TrailDate): string => `${MONTHS[month - 3]} ${day}`;

export const formatDate = (date: TrailDate): string =>
  `${WEEKDAYS[date.weekday - 1]}, ${formatDay(date)}, 1847`;

/** In mid-fortnight the true distance can be broken, below zero or past the end. */
export const milesShown = ({ reportedMiles }: TrailView): number =>
  Math.floor(Math.max(0, Math.min(reportedMiles, TRAIL_MILES)));

export interface LedgerEntry {
  readonly supply: keyof Supplies;
  readonly name: string;
  readonly amount: string;
  /** Little enough that one ordinary mishap could be fatal. */
  readonly isLow: boolean;
}

export function ledgerOf(supplies: Supplies): LedgerEntry[] {
  const { food, bullets, clothing, misc, cash } = rounded(supplies);
  return [
    { supply: "food", name: "Food", amount: formatDollars(food), isLow: food < 36 },
    { supply: "bullets", name: "Bullets", amount: formatNumber(bullets), isLow: bullets < 200 },
    { supply: "clothing", name: "Clothing", amount: formatDollars(clothing), isLow: clothing < 23 },
    { supply: "misc", name: "Supplies", amount: formatDollars(misc), isLow: misc < 10 },
    { supply: "cash", name: "Cash", amount: formatDollars(cash), isLow: cash < 20 },
  ];
}

export const formatLedger = (supplies: Supplies): string =>
  ledgerOf(supplies)
    .map(({ name, amount }) => `${name.toLowerCase()} ${amount}`)
    .join(", ");
