// The list of the user's own work, under the examples.
import type { Autosave } from "./autosave.js";
import { button, create } from "./dom.js";
import type { Entry, Heading } from "./storage/entry.js";
import * as shelf from "./storage/shelf.js";

const WHEN: Intl.DateTimeFormatOptions = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const MINUTE_MS = 60_000;

function row(heading: Heading, all: Heading[], autosave: Autosave): HTMLElement {
  const { key, label, detail, time } = heading;
  const open = async (): Promise<void> => {
    const entry = await shelf.get(heading);
    if (entry) autosave.resume(entry);
  };
  const hasTwin = all.some(
    (other) => other !== heading && other.label === label && Math.abs(other.time - time) < MINUTE_MS,
  );
  const when = new Date(time).toLocaleString(undefined, hasTwin ? { ...WHEN, second: "2-digit" } : WHEN);
  const opener = button(open, create("span", label), create("small", detail ? `${detail} · ${when}` : when));
  let deleted: Entry | undefined;
  const show = (): void => {
    opener.disabled = deleted !== undefined;
    Object.assign(toggle, {
      textContent: deleted ? "Undo" : "Delete",
      ariaLabel: deleted ? "Undo deleting" : "Delete",
    });
  };
  const toggle = button(async () => {
    if (deleted) {
      if (await shelf.put({ ...deleted, heading: { ...heading, isRepeat: false } })) deleted = undefined;
    } else {
      deleted = await shelf.get(heading);
      await shelf.remove(key);
    }
    show();
  });
  toggle.className = "stays";
  show();
  return Object.assign(create("div", opener, toggle), { className: "work", role: "group", ariaLabel: label });
}

/** It fills itself when the storage has answered. */
export function earlierWork(autosave: Autosave): HTMLElement {
  const list = Object.assign(create("div"), { ariaBusy: "true" });
  void autosave.others().then((others) => {
    if (others.length > 0)
      list.append(create("h2", "Your earlier work"), ...others.map((one) => row(one, others, autosave)));
    list.ariaBusy = "false";
  });
  return list;
}
