import { JoinUs } from "../watch/JoinUs";
import { Projector } from "../watch/Projector";

export default function Join() {
  return (
    <Projector title="Join us for chess">
      <div class="join-large">
        <JoinUs />
      </div>
    </Projector>
  );
}
