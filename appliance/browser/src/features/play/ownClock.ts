import { Store } from "../../state/store";

/** Whether the game on screen is one that this person would lose on time, were they taken from it. */
export const isAtOwnClock = new Store(false);
