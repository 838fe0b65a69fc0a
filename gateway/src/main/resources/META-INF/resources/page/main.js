// Wires the controls, and shows the view that the address names. A job's id stays after the #, out of logs.
import { json } from "./api.js";
import { showCard, showModels } from "./cards.js";
import { slider } from "./cutoff.js";
import { loadExample, offerModels } from "./form.js";
import { refresh } from "./results.js";
import { followJob, predict, stop } from "./runs.js";
import { byId, showError } from "./view.js";

let offered = false;

async function offer() {
  if (offered) return;
  offerModels(await json("v1/models"));
  offered = true;
  refresh();
}

async function route() {
  const [path, query] = location.hash.split("?");
  const [, view, name] = path.split("/").map(decodeURIComponent);
  byId("predict").hidden = view === "models";
  byId("cards").hidden = view !== "models";
  showError(null);
  if (view === "models") {
    byId("cards").replaceChildren();
    if (name) showCard(await json(`v1/models/${encodeURIComponent(name)}`));
    else showModels(await json("v1/models"));
    return;
  }
  await offer();
  if (view === "jobs") await followJob(name, Number(new URLSearchParams(query).get("max_p")) || null);
}

function guarded(action) {
  return (event) => {
    event?.preventDefault();
    action().catch((failure) => showError(failure.message, byId(byId("predict").hidden ? "cards" : "scan")));
  };
}

slider.oninput = byId("choices").onchange = refresh;
byId("example").onclick = guarded(loadExample);
byId("scan").onsubmit = guarded(() => offer().then(predict));
byId("stop").onclick = stop;
addEventListener("hashchange", guarded(route));
guarded(route)();
