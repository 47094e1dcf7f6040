import type { ImportDone } from "../../../api/operations.gen";
import { t } from "../../../words/words";

export const ENCODINGS: Record<ImportDone["encoding"], string> = {
  utf_8: "UTF-8",
  cp1252: t("Western European", { context: "a text encoding" }),
  cp1250: t("Central European", { context: "a text encoding" }),
  cp1251: t("Cyrillic", { context: "a text encoding" }),
  koi8_r: t("Cyrillic (KOI8)", { context: "a text encoding" }),
  cp1257: t("Baltic", { context: "a text encoding" }),
  cp1253: t("Greek", { context: "a text encoding" }),
  cp1254: t("Turkish", { context: "a text encoding" }),
  cp1255: t("Hebrew", { context: "a text encoding" }),
  cp1256: t("Arabic", { context: "a text encoding" }),
  cp1258: t("Vietnamese", { context: "a text encoding" }),
  cp874: t("Thai", { context: "a text encoding" }),
  gb18030: t("Chinese, simplified", { context: "a text encoding" }),
  big5hkscs: t("Chinese, traditional", { context: "a text encoding" }),
  cp932: t("Japanese", { context: "a text encoding" }),
  cp949: t("Korean", { context: "a text encoding" }),
  cp850: t("Western European (DOS)", { context: "a text encoding" }),
  utf_16: "UTF-16",
  utf_16_le: t("UTF-16, little-endian", { context: "a text encoding" }),
  utf_16_be: t("UTF-16, big-endian", { context: "a text encoding" }),
};
