import { serveSolver } from "@parlor/solver";

serveSolver(self);
