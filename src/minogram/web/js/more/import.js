/** Playing a board from another program, or reviewing a replay. */

import { h } from "../dom.js";
import { Refusal, SLOW } from "../net/api.js";
import { t, tp } from "../text/text.js";
import { linkedDeal } from "../ui/arrival.js";
import { costNotice, costOfDeal, deal } from "../ui/dealing.js";
import { ask, openDialog } from "../ui/dialog.js";
import { entry, form, showFaults } from "../ui/forms.js";
import { openScene } from "../ui/lazy.js";
import { report } from "../ui/trouble.js";
import { acceptDrops, base64Of, fileButton } from "./files.js";

/** @import { Page } from "../start.js" */

/** @param {Page} page */
export function open(page) {
  const text = h("textarea", {
    name: "board",
    rows: 4,
    dir: "ltr",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: "..*.\n....\n*..*",
  });
  /** @param {Record<string, string>} values */
  const send = ({ board }) =>
    board.trimStart().startsWith("{")
      ? takeFile(page, new Blob([board]))
      : deal(page, linkedDeal(board) ?? { board });
  /** @param {File} file */
  const take = (file) => takeFile(page, file).catch((error) => showFaults(fields, error));
  const fields = form(
    t("Play this board"),
    send,
    h("p", {}, t("Open or drop a replay to review it: Minogram's own, AVF, RMV or EVF.")),
    fileButton(t("Open a file…"), take),
    h(
      "p",
      {},
      t(
        "A board can be an .mbf file or its hex, a link, a game ID of Simon Tatham's Mines, or rows of stars and dots.",
      ),
    ),
    entry(t("Board as text"), text),
  );
  openDialog(tp("a board or a replay", "Import"), { firm: true }, costNotice(page), fields);
  const dialog = fields.closest("dialog");
  if (dialog) acceptDrops(dialog, take);
}

/**
 * @param {Page} page
 * @param {Blob} file
 */
async function takeFile(page, file) {
  if ((await file.slice(0, 200).text()).replaceAll("\0", "").includes("minogram-history")) {
    const message = t("This is a history file. The offline game loads it under Menu, History.");
    throw new Refusal({ code: "invalid", message });
  }
  const bytes = await base64Of(file, page.session.limits.file);
  const { kind } = await page.api.post("files", { file_base64: bytes }, SLOW);
  const answer =
    kind === "replay"
      ? await ask(
          t("This is a replay"),
          [
            t("The coach can go through its moves, or you can play its board with its own rules."),
            costOfDeal(page),
          ],
          [t("Play its board"), t("Review it")],
        )
      : 0;
  if (answer === 0) await deal(page, { board_base64: bytes });
  if (answer !== 1) return;
  const { game, stage, playing } = page;
  const [before, waits] = [game.view?.id, game.live && !game.view?.ranked];
  const name = file instanceof File ? file.name.match(/[^\p{Cc}\p{Cs}]{1,100}/u)?.[0] : undefined;
  if (!(await deal(page, { replay_base64: bytes, name }))) return;
  const id = game.view?.id;
  await openScene(page, "review", id);
  const stop = stage.switched.listen(() => {
    if (stage.scene !== playing) return;
    stop();
    if (before && waits && game.view?.id === id && !page.dealing)
      game.load(before).catch((error) => report(page, error));
  });
}
