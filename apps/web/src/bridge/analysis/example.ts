export const EXAMPLE = "";
