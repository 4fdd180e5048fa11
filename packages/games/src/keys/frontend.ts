// What Parlor's own front ends need of this game, besides its public names. It is not promised.

export { BOARD, type Piece } from "@parlor/core/keys/internal";
