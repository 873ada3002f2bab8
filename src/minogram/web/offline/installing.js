/** Whether the game is an app on this device, and the browser's own way to make it one. */

export class Installing {
  done = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  /** @type {any} */
  #offer = null;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer = event;
    });
    addEventListener("appinstalled", () => (this.done = true));
  }

  /** Says whether the browser had a prompt to show. Each serves once. */
  prompt() {
    const offer = this.#offer;
    this.#offer = null;
    offer?.prompt();
    return !!offer;
  }
}
