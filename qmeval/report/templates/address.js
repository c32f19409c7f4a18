// The address says what is shown: `#trial/ID`, `#trial/ID/OTHER`, `#trials?FILTERS`, or a section of the overview.

const [overview, trialPage] = ["overview", "trial"].map(byId);
const title = document.title;
let lastOverview = { address: "#decision" };

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// The start of an id is enough, as it is for the commands.
function whole(id) {
  const found = trialWithId.has(id) ? [] : trials.filter((trial) => trial.id.startsWith(id));
  return found.length === 1 ? found[0].id : id;
}

function showTrial(ids, from) {
  if (from !== undefined && !overview.hidden) {
    lastOverview = { address: new URL(from).hash || "#", top: scrollY, focus: document.activeElement };
  }
  const shown = ids.map((id) => trialWithId.get(id));
  const lost = ids.find((id) => !trialWithId.has(id));
  if (lost === undefined) drawTrial(trialPage, shown);
  else {
    trialPage.replaceChildren(
      make("nav", link("a", lastOverview.address, "← All trials")),
      set(make("h2", `This report holds no trial ${lost}`), { tabIndex: -1 }),
      command("If the results folder has it, this command shows it", `qmeval explain ${quoted(lost)}`));
  }
  [overview.hidden, trialPage.hidden] = [true, false];
  document.title = `${trialPage.querySelector("h2").textContent} · qmeval`;
  trialPage.querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showOverview() {
  const isBack = overview.hidden && lastOverview.focus && lastOverview.address === (location.hash || "#");
  [overview.hidden, trialPage.hidden] = [false, true];
  document.title = title;
  const [name, ...query] = location.hash.slice(1).split("?");
  if (name === "trials" && query.length) filterBy(query.join("?"));
  const target = name && byId(decoded(name));
  if (isBack) {
    lastOverview.focus.focus({ preventScroll: true });
    scrollTo(0, lastOverview.top);
  } else if (target) {
    target.closest("details")?.setAttribute("open", "");
    set(target.querySelector("h2") ?? target, { tabIndex: -1 }).focus({ preventScroll: true });
    target.scrollIntoView();
  }
}

function followAddress(event) {
  const [name, ...ids] = location.hash.split("/");
  if (name === "#trial" && ids.length) showTrial(ids.slice(0, 2).map(decoded).map(whole), event?.oldURL);
  else showOverview();
}

addEventListener("hashchange", followAddress);
// A link to the address that is already shown fires no event.
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && followAddress());
followAddress();
