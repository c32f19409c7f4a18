// Models by cases, with a mark for each trial.

const COLUMNS = 4;
const lineKey = (each) => JSON.stringify([each.model, each.case, each.lang, each.surface, Boolean(each.control)]);
const trialsOfLine = new Map();
for (const [group, own] of grouped(trials, (trial) => trial.group)) {
  trialsOfLine.set(lineKey(group), (trialsOfLine.get(lineKey(group)) ?? []).concat(own));
}
// Drawing marks is most of what opening the file costs.
const marksInLine = Math.max(6, Math.min(30, Math.floor(3000 / data.lines.length)));

function mark(trial) {
  const [, sign, word] = VERDICTS[trial.verdict];
  const title = `${trial.model}, ${where(trial)}: ${word}. ${meaning(trial)}`;
  return set(link(`a.mark.${trial.verdict}`, pageOf(trial), sign), { title, ariaLabel: title, tabIndex: -1 });
}

function drawLine(line) {
  const shown = (trialsOfLine.get(lineKey(line)) ?? []).sort(worstFirst).slice(0, marksInLine).sort(asRun);
  const { model, lang, surface } = line;
  const own = listOf({ model, case: line.case, lang, surface, kind: line.control ? "control" : "trial" });
  const toList = (text, title = "") => set(link("a.count", own, text), { tabIndex: -1, title });
  const [passed, measured, planned, needed] = line.counts ?? [];
  return make(`div.line${line.status === "missed" && !line.gate ? ".missed" : ""}`,
    make("span.lang", lang, surface === "slack" && " Slack"),
    make("span.marks",
      shown.map(mark),
      line.trials > shown.length && toList(`+${number(line.trials - shown.length)} more`),
      measured > 0 && toList(`${number(passed)}/${number(measured)}`, `${needed} of ${counted(planned, "repeat")} must pass.`),
      line.status === "missed" && make("small", `needs ${number(needed)}`),
      measured < planned && make("small", line.trials ? `${number(planned - measured)} unmeasured` : "not tried"),
      line.gate && make("small", "tests qm's reply gate, not the model")));
}

function drawGrid(parent, lines) {
  const cells = grouped(lines, (line) => JSON.stringify([line.model, line.case]));
  const cases = [...new Set(lines.map((line) => line.case))].sort();
  const models = data.models.filter((model) => lines.some((line) => line.model === model));
  const whys = new Map(data.whys);
  for (let start = 0; start < cases.length; start += COLUMNS) {
    const columns = cases.slice(start, start + COLUMNS);
    const padding = () => Array.from({ length: COLUMNS - columns.length }, () => make("td"));
    const cell = (model, name) => {
      const element = make("td", cells.get(JSON.stringify([model, name]))?.map(drawLine) ?? make("small", "not planned"));
      element.dataset.label = name;
      return element;
    };
    parent.append(make("table.stacks.matrix",
      make("thead", make("tr", make("th", "Model"), columns.map((name) => set(make("th", name), { title: whys.get(name) ?? "" })), padding())),
      make("tbody", models.map((model) =>
        make("tr", set(make("th", model, standing(model)), { scope: "row" }), columns.map((name) => cell(model, name)), padding())))));
  }
  moveByArrows(parent);
}

const exhibits = new Map([...document.querySelectorAll("[data-exhibit]")].map((each) => [each.dataset.exhibit, each]));
const standing = (model) => exhibits.has(model) && make("div", exhibits.get(model).closest(".model").querySelector(".badge").cloneNode(true));

// A grid is one stop for Tab, since it may hold thousands of links.
function moveByArrows(parent) {
  const links = [...parent.querySelectorAll("a")];
  let current = links[0];
  if (!current) return;
  current.tabIndex = 0;
  parent.addEventListener("focusin", ({ target }) => {
    current.tabIndex = -1;
    current = set(target, { tabIndex: 0 });
  });
  const nearest = (direction) => {
    const from = current.getBoundingClientRect();
    const distance = (each) => {
      const to = each.getBoundingClientRect();
      const down = (to.top - from.top) * direction;
      return down > from.height / 2 ? down + 2 * Math.abs(to.left - from.left) : Infinity;
    };
    return links.reduce((best, each) => (distance(each) < distance(best) ? each : best), current);
  };
  const beside = (step) => links[links.indexOf(current) + step];
  const moves = {
    ArrowLeft: () => beside(-1), ArrowRight: () => beside(1), ArrowUp: () => nearest(-1), ArrowDown: () => nearest(1),
    Home: () => links[0], End: () => links.at(-1),
  };
  parent.addEventListener("keydown", (event) => {
    if (!(event.key in moves) || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });
}

// Of the failures that ruled a model out, one whose reply hides it, if there is one.
function drawExhibits() {
  for (const [model, lines] of grouped(data.lines.filter((line) => line.status === "missed" && !line.gate), (line) => line.model)) {
    const failures = lines.flatMap((line) => trialsOfLine.get(lineKey(line)) ?? []).filter((trial) => trial.verdict === "fail");
    const trial = failures.find((each) => each.disagrees) ?? failures[0];
    if (trial) exhibits.get(model).append(saidAndDid(trial), make("p.aside", link("a", pageOf(trial), `Open this trial of ${where(trial)}`)));
  }
}

function linkTrialsInNotes() {
  for (const text of [...document.querySelectorAll("#models .notes li")].flatMap((each) => [...each.childNodes])) {
    const pieces = text.nodeType === Node.TEXT_NODE ? text.data.split(/([\w-]+)/) : [];
    if (pieces.some((piece) => trialWithId.has(piece))) {
      text.replaceWith(...pieces.map((piece) => (trialWithId.has(piece) ? link("a", pageOf(trialWithId.get(piece)), piece) : piece)));
    }
  }
}

drawGrid(byId("grid"), data.lines.filter((line) => !line.control));
drawGrid(byId("control-grid"), data.lines.filter((line) => line.control));
byId("controls").hidden = !byId("control-grid").childElementCount;
const explained = data.whys.filter(([, why]) => why);
set(byId("whys"), { hidden: !explained.length }).append(facts(explained));
drawExhibits();
linkTrialsInNotes();
