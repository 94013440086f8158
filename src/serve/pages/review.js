// Shows and copies the command that replaces a board. The preview itself writes nothing.

const bar = /** @type {HTMLElement} */ (document.getElementById("command"));
const copied = /** @type {HTMLElement} */ (document.getElementById("copied"));

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  bar.querySelector("code")?.replaceChildren(target.value);
  bar.hidden = false;
  copied.hidden = await navigator.clipboard.writeText(target.value).then(() => false, () => true);
});
