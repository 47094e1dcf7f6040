import type { ImportDone } from "../api/operations.gen";

export const ENCODINGS: Record<ImportDone["encoding"], string> = {
  utf_8: "UTF-8",
  cp1252: "Western European",
  cp1250: "Central European",
  cp1251: "Cyrillic",
  cp850: "Western European (DOS)",
  utf_16: "UTF-16",
  utf_16_le: "UTF-16, little-endian",
  utf_16_be: "UTF-16, big-endian",
};
