import { t } from "../../words/words";
import { JoinUs } from "./JoinUs";
import { Projector } from "./Projector";

export default function JoinScreen() {
  return (
    <Projector title={t("Join us for chess")}>
      <div class="join-large">
        <JoinUs />
      </div>
    </Projector>
  );
}
