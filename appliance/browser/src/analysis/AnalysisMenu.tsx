import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { MenuItem } from "../ui/MenuItem";
import { ExportDialog } from "./ExportDialog";
import { MoveMenu } from "./MoveMenu";
import { SetupDialog } from "./SetupDialog";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  onType: () => void;
  onClose: () => void;
}

/** All that can be done with the move, the position and the whole study, and the dialogs that do it. */
export function AnalysisMenu({ bench, onType, onClose }: Props) {
  const [chosen, choose] = useState<"setup" | "export">();
  const { fen } = bench.node.step;

  if (chosen === "setup") return <SetupDialog fen={fen} onClose={onClose} />;
  if (chosen === "export") return <ExportDialog pgn={bench.pgn} fen={fen} onClose={onClose} />;

  function type(): void {
    onClose();
    onType();
  }

  return (
    <Dialog title="More" onClose={onClose}>
      <div class="menu">
        <MoveMenu bench={bench} onDone={onClose} />
        <MenuItem icon="pointer" onPress={() => choose("setup")}>
          Set up a position
        </MenuItem>
        <MenuItem icon="copy" onPress={() => choose("export")}>
          Copy or download
        </MenuItem>
        <MenuItem icon="keyboard" onPress={type}>
          Type my moves
        </MenuItem>
      </div>
    </Dialog>
  );
}
