/** The player's choices, which this device keeps. */

import { h } from "../dom.js";
import { t, tp } from "../text/text.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, choices } from "../ui/forms.js";
import { applyTheme } from "../ui/theme.js";

/** @param {import("../start.js").Page} page */
export function open(page) {
  const { device, stage, playing } = page;
  const { settings } = device;
  const themes = {
    auto: tp("theme", "System"),
    light: tp("theme", "Light"),
    dark: tp("theme", "Dark"),
    contrast: tp("theme", "High contrast"),
  };
  const taps = {
    auto: tp("what a tap does", "Automatic"),
    direct: tp("what a tap does", "Acts directly"),
    select: tp("what a tap does", "Selects first"),
  };
  const holds = {
    250: tp("hold time", "Short"),
    420: tp("hold time", "Medium"),
    700: tp("hold time", "Long"),
  };
  /** @type {(name: "keepSwitch" | "sound", label: string) => HTMLElement} */
  const tick = (name, label) => {
    const change = () => device.saveSettings({ [name]: box.checked });
    const box = h("input", { checked: settings[name], change });
    return checkbox(label, "", box);
  };
  openDialog(
    t("Settings"),
    { kind: "settings" },
    choices("theme", t("Theme"), themes, settings.theme, (theme) => {
      device.saveSettings({ theme });
      applyTheme(device);
    }),
    h(
      "div",
      { class: "stack" },
      choices("taps", t("A tap on the board"), taps, settings.taps, (taps) => {
        device.saveSettings({ taps });
        stage.changed.send();
        playing.comment();
      }),
      h("p", { class: "faint" }, t("Automatic selects first if the cells are small at the deal.")),
    ),
    choices("hold", t("Hold time for a flag"), holds, String(settings.hold), (hold) =>
      device.saveSettings({ hold: Number(hold) }),
    ),
    h(
      "div",
      { class: "stack" },
      tick("keepSwitch", t("Keep the Flag switch for the next game")),
      tick("sound", t("Sound")),
    ),
  );
}
