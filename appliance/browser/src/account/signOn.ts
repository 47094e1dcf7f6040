import type { SignOnTrip } from "../api/operations.gen";
import { returnPath } from "../app/router";
import { preference } from "../state/preference";

export interface Departure {
  ticket: string;
  isLinking: boolean;
  next: string;
}

// Only this browser holds the ticket, so nobody else's sign-in can be finished in it.
const departure = preference("signOn", "");

export function leaveForProvider({ url, ticket }: SignOnTrip, isLinking: boolean): void {
  departure.set(JSON.stringify({ ticket, isLinking, next: returnPath() }));
  location.assign(url);
}

/** What was noted on leaving. It can be taken once. */
export function takeDeparture(): Departure | undefined {
  const noted = departure.value;
  departure.set("");
  return noted ? JSON.parse(noted) : undefined;
}
