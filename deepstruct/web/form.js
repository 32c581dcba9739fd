const form = document.querySelector("form");
const [status, result] = ["status", "result"].map((id) => document.getElementById(id));
const { text, entities, relations, task } = form.elements;
const button = form.querySelector("button");

const NAMES = {
  jer: "entities and relations",
  ner: "entities",
  oie: "open IE",
  dep: "dependency tree",
  eud: "enhanced graph",
  mwe: "expressions",
};
const NEED_TRIPLES = ["rc", "probe"];
const TAKE_LABELS = ["jer", "event", "dst"];

function labels(field) {
  const names = field.value.split(",").map((name) => name.trim()).filter(Boolean);
  return names.length && !field.disabled ? names : null;
}

function report(message, failed = false) {
  status.textContent = message;
  status.classList.toggle("failed", failed);
}

function offerLabels() {
  relations.disabled = !TAKE_LABELS.includes(task.value);
  entities.disabled = relations.disabled && !["ner", "intent"].includes(task.value);
}

async function extract(event) {
  event.preventDefault();
  button.disabled = true;
  report("Reading…");
  const started = performance.now();
  try {
    const response = await fetch("draw", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({
        text: text.value,
        task: task.value,
        entities: labels(entities),
        relations: labels(relations),
      }),
    });
    if (response.status === 413) throw new Error("The text is too long for this server.");
    if (!response.ok) throw new Error((await response.json()).detail);
    result.innerHTML = await response.text(); // which the server has escaped
    const found = result.querySelector("mark, td, svg") ? "Done" : "Nothing found";
    report(`${found} in ${Math.round(performance.now() - started)} ms.`);
  } catch (error) {
    result.replaceChildren();
    report(error.message, true);
  }
  button.disabled = false;
}

form.addEventListener("submit", extract);
task.addEventListener("change", offerLabels);
const { tasks } = await (await fetch("model")).json();
for (const name of tasks.filter((each) => !NEED_TRIPLES.includes(each))) {
  task.add(new Option(NAMES[name] ?? name, name, false, name === "jer"));
}
offerLabels();
