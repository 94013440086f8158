// Shows and copies the command that replaces a board. The preview itself writes nothing.

const bar = /** @type {HTMLElement} */ (document.getElementById("command"));
const copied = /** @type {HTMLElement} */ (document.getElementById("copied"));

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const words = target.value.split(" ").map((word) => Object.assign(document.createElement("span"), { textContent: word }));
  bar.querySelector("code")?.replaceChildren(...words.flatMap((word) => [" ", word]).slice(1));
  bar.togglePopover(true);
  copied.hidden = await navigator.clipboard.writeText(target.value).then(() => false, () => true);
});
