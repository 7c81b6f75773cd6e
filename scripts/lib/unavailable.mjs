/** A program that this machine neither has nor can get. `npm test` leaves out the parts that need it. */
export class Unavailable extends Error {}
