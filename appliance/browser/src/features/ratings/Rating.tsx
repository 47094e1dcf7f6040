import { t } from "../../words/words";

interface Props {
  rating?: number;
  isProvisional?: boolean;
  change?: number;
}

export function Rating({ rating, isProvisional, change }: Props) {
  if (rating === undefined) return null;
  return (
    <span
      class="rating"
      title={isProvisional ? t("A first guess: it settles after more games") : t("Rating")}
    >
      {rating}
      {isProvisional && "?"}
      {change !== undefined && (
        <b class={change < 0 ? "lost" : "gained"}>
          {change < 0 ? " −" : " +"}
          {Math.abs(change)}
        </b>
      )}
    </span>
  );
}
