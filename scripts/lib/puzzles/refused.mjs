/** Games whose puzzle a second simulated player, written apart from this project's, won too often. */
export const REFUSED_GAMES = [];
