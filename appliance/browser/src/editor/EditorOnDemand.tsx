import { Failure, Loading } from "../ui/states";
import { useLoad } from "../ui/useLoad";
import type { EditorProps } from "./Editor";

/** Few games start from a set position, so the editor's code is fetched only when it is opened. */
export function EditorOnDemand(props: EditorProps) {
  const { value, problem } = useLoad(() => import("./Editor"), []);
  return (
    <div class="new-game-editor">
      {value && <value.Editor {...props} />}
      {problem && (
        <Failure problem="The board did not load. Check your connection." retry={() => location.reload()} />
      )}
      {!value && !problem && <Loading />}
    </div>
  );
}
