const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Dates whose day and month could be swapped, such as 01/02/2024, are left as they are. */
function standardDate(text: string): string {
  const [, year, month, day] = /^(\d{4})[-/.]?(0[1-9]|1[0-2])[-/.]?(\d\d)$/.exec(text.trim()) ?? [];
  if (year) return `${year}.${month}.${day}`;
  const [, named = "", name = "", inYear] =
    /^(\d\d?)[- ]([a-z]{3})[a-z]*[- ](\d{4})$/i.exec(text.trim()) ?? [];
  const number = MONTHS.indexOf(name.toLowerCase()) + 1;
  return number > 0
    ? `${inYear}.${String(number).padStart(2, "0")}.${named.padStart(2, "0")}`
    : text;
}

/** A tag's value as the standard spells it, where programs are known to spell it otherwise. */
export function standardValue(name: string, value: string): string {
  if (name === "Date" || name === "EventDate") return standardDate(value);
  if (name === "Room")
    return value.replace(/^\s*open\s*$/i, "Open").replace(/^\s*closed\s*$/i, "Closed");
  const namesSeats = name === "Score" || name === "ScoreIMP" || name === "Hidden";
  return namesSeats ? value.replace(/\b[nesw]{1,4}\b/g, (seats) => seats.toUpperCase()) : value;
}
