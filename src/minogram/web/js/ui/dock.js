/** Dig, Flag and Pencil: a switch for what a tap does, or buttons that act on the selected cell. */

import { byId } from "../dom.js";
import { t } from "../text/text.js";
import { note } from "./note.js";

const TOOLS = /** @type {const} */ (["dig", "flag", "pencil"]);

/** @param {import("../start.js").Page} page */
export function startDock({ stage }) {
  const { board } = stage;
  for (const tool of TOOLS)
    byId(tool).addEventListener("click", () => {
      if (!stage.selecting) return stage.pickTool(tool);
      if (board.selected && board.inView(board.selected))
        return stage.use(tool, board.selected, true);
      board.select(null);
      note(tapWords(stage), { tone: "strong" });
    });
  stage.changed.listen(() => {
    const { selecting } = stage;
    byId("dock").classList.toggle("selecting", selecting);
    for (const tool of TOOLS) {
      byId(tool).toggleAttribute("disabled", !!board.picture.locked);
      if (selecting) byId(tool).removeAttribute("aria-pressed");
      else byId(tool).setAttribute("aria-pressed", String(tool === stage.tool));
    }
  });
}

/** @param {import("./stage.js").Stage} stage */
export function tapWords({ selecting, tool, touched }) {
  if (selecting) return t("Tap a cell, then Dig or Flag.");
  if (tool === "flag") return t("A press sets or removes a flag. Switch to Dig to open a cell.");
  return touched ? t("A tap digs. Hold a cell to flag it.") : t("Click digs. Right click flags.");
}
