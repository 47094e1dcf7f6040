import { ApiError, call } from "../../api/call";
import type { ClassTerm } from "../../api/operations.gen";
import type { TermDates } from "./termDates";

/** Null if there is no such class, or the reader is not one of its coaches. */
export async function readTerm(classId: string, dates: TermDates): Promise<ClassTerm | null> {
  try {
    return await call("term.get", { classId, ...dates });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 403 || error.status === 404 || error.field === "classId") return null;
    throw error;
  }
}
