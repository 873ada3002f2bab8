/** Small comforts for the console. Every page also works without them. */

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = clock.format(new Date(time.dateTime));
}

document.querySelector("[data-print]")?.addEventListener("click", () => window.print());

const list = document.querySelector(".scroll");
const step = list?.querySelector("[aria-current]");
if (list && step instanceof HTMLElement) {
  list.scrollTop = step.offsetTop - list.clientHeight / 2;
}
