import { MenuItem } from "../../../ui/dialogs/MenuItem";
import { t } from "../../../words/words";
import type { Workbench } from "../workbench";
import { canPromote, isOwn, promote, remove } from "./tree";

/** Rows of a `.menu` that rearrange the moves. */
export function MoveMenu({ bench, onDone }: { bench: Workbench; onDone: () => void }) {
  const { node } = bench;
  const doing = (act: () => void) => () => {
    act();
    onDone();
  };
  return (
    <>
      {isOwn(node) && canPromote(node) && (
        <MenuItem icon="up" onPress={doing(() => bench.edit(promote))}>
          {t("Promote this variation")}
        </MenuItem>
      )}
      {node.parent && !node.isPlayed && isOwn(node) && (
        <MenuItem icon="bin" onPress={doing(() => bench.edit(remove))}>
          {t("Delete from {move, move} on", { move: node.san })}
        </MenuItem>
      )}
      {bench.canUndo && (
        <MenuItem icon="undo" onPress={doing(() => bench.undo())}>
          {t("Undo the last change")}
        </MenuItem>
      )}
      {bench.isChanged && (
        <MenuItem icon="refresh" onPress={doing(() => bench.revert())}>
          {bench.source.version !== undefined ? t("Drop my unsaved changes") : t("Clear all moves and notes")}
        </MenuItem>
      )}
    </>
  );
}
