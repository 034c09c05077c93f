// Every page works without this. It adds one-key shortcuts and the progress of a run.

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.closest("input, textarea, select")) return;
  const target = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!target) return;
  event.preventDefault();
  target.focus();
  target.click();
});

// A page that somebody is working in is never reloaded under their hands.
let isInUse = Boolean(document.querySelector("[data-stay]"));
document.addEventListener("input", () => (isInUse = true));

const bar = document.getElementById("progress");
const [meter, headline, detail, link] = bar.children;

function show(title, text = "") {
  bar.hidden = false;
  if (headline.textContent !== title) headline.textContent = title;
  detail.textContent = text;
}

async function follow() {
  const reply = await fetch(bar.dataset.url).then((response) => response.json()).catch(() => null);
  const state = reply?.state;
  document.getElementById("run").disabled = state === "running";
  if (state === "running" || state === "refreshing") {
    meter.hidden = false;
    link.hidden = true;
    if (reply.share) meter.value = Math.max(meter.value, reply.share);
    show(state === "running" ? "A run is under way" : "Reading the results", reply.step);
    return setTimeout(follow, 500);
  }
  if (state === "idle" && (!bar.hidden || reply.version !== document.body.dataset.version)) {
    if (!isInUse) return location.reload();
    meter.hidden = true;
    meter.removeAttribute("value");
    link.hidden = false;
    show("The run has ended");
  }
  setTimeout(followWhenSeen, 5000);
}

function followWhenSeen() {
  document.hidden ? document.addEventListener("visibilitychange", follow, { once: true }) : follow();
}

setTimeout(followWhenSeen, bar.hidden ? 5000 : 0);
