export { type Budget, budgetOfStates, type Progress } from "./search/budget.ts";
