// The page: a thin shell round one <min-flow>. It owns the address bar, the storage, files and menus.
import "../styles/page.css";
import type { MinFlowElement } from "../element/contract.js";
import { SHELL, type ShellLink } from "../element/shell-link.js";
import type { Mode } from "../state/mode.js";
import type { Session } from "../state/session.js";
import { byId, choice, copy, create, menu } from "./dom.js";
import { EmbedDialog, pageAddress } from "./embed.js";
import { BLANK, EXAMPLES, exampleItems } from "./examples.js";
import { exportItems, omission, saveAs } from "./export.js";
import { acceptFiles, isInField } from "./files.js";
import { Keeper } from "./keeper.js";
import { type Link, readLink, writeLink } from "./link.js";

const flow = create("min-flow") as MinFlowElement & { [SHELL]: ShellLink };
const shell = flow[SHELL];
const showMode = choice<Mode>("modes", setMode);

function setMode(mode: Mode): void {
  shell.session()?.patiently(() => {
    flow.mode = mode;
  });
}

function setFragment(fragment: string): void {
  try {
    history.replaceState(null, "", pageAddress() + fragment);
  } catch {
    // A sandboxed frame may not touch its address, and has no need to.
  }
}

function showLink(link: Link): void {
  flow.mode = link.mode === "view" && !link.isFramed ? "edit" : link.mode;
  flow.step = link.step;
}

async function copyLink(session: Session): Promise<void> {
  const { mode, cursor } = session.looking;
  const fragment = await writeLink({
    document: session.shareable.write("json").text,
    mode,
    step: cursor.step,
    isFramed: false,
  });
  const caveat = location.protocol === "file:" ? " It opens this file, so it works on this computer only." : "";
  if (await copy(pageAddress() + fragment)) return session.tell(`Link copied.${caveat} ${omission(session)}`.trim());
  setFragment(fragment);
  session.tell("the browser would not copy the link; it is now in the address bar");
}

function wire(session: Session, keeper: Keeper): void {
  const embed = new EmbedDialog(session);
  const save = (): void => saveAs(session, "json", "json");
  acceptFiles(session, (output) => {
    flow.mode = "exercise";
    session.takeOutput(output);
    session.look({ attempt: { ...session.looking.attempt, request: "check" }, solution: "offered" });
  });
  menu("examples", () => exampleItems(session, keeper));
  menu("export", () => exportItems(session));
  byId("new").onclick = () => session.open(BLANK) && setMode("edit");
  byId("save").onclick = save;
  byId("embed").onclick = () => embed.open();
  byId("copy-link").onclick = () => void copyLink(session);

  flow.addEventListener("change", () => {
    keeper.follow();
    // On a phone the picture may be scrolled away when another network arrives.
    if (session.board === session.history.present.opened) flow.parentElement?.scrollTo(0, 0);
    // Once edited, it is no longer what the link says, and a reload must bring back the edit.
    if (location.hash) setFragment("");
  });
  addEventListener("hashchange", async () => {
    const fragment = location.hash;
    const link = await readLink(fragment).catch((error: Error) => session.tell(error.message, true));
    if (!link || !session.open(link.document, "this link")) return;
    keeper.skip();
    setFragment(fragment);
    showLink(link);
  });
  const onKey = (event: KeyboardEvent): void => {
    if (document.querySelector("dialog[open], :popover-open")) return;
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      save();
    } else if (!event.composedPath().includes(flow) && !isInField(event)) {
      shell.press(event);
    }
  };
  document.addEventListener("keydown", onKey, { capture: true });
}

/** Opens on the link, else on the saved work, else on the first example. */
async function start(): Promise<void> {
  const isFramed = /[#&]embed(&|$)/.test(location.hash);
  document.body.classList.toggle("framed", isFramed);
  shell.adopt(() => {
    const title = shell.session()?.summary.title;
    document.title = title ? `${title} · minflow` : "minflow";
    showMode(flow.mode);
  }, isFramed);
  let problem = "";
  const link = await readLink(location.hash).catch((error: Error) => {
    problem = error.message;
  });
  flow.mode = "edit";
  flow.text = link?.document ?? EXAMPLES[0] ?? "";
  if (link) showLink(link);
  await flow.ready;
  if (link && !shell.session()) {
    problem = `could not open this link: ${shell.problem()}`;
    flow.text = EXAMPLES[0] ?? "";
  }
  const session = shell.session();
  const keeper = session && !isFramed ? new Keeper(session) : undefined;
  if (!link || problem) keeper?.resume();
  const view = problem ? undefined : keeper?.lastView();
  if (view) {
    flow.mode = view.mode;
    session?.look({ cursor: view.cursor, attempt: view.attempt, hintsUsed: view.hintsUsed });
  }
  if (problem && isFramed) return void document.querySelector("main")?.replaceChildren(`minflow: ${problem}.`);
  document.querySelector("main")?.append(flow);
  if (!session) return;
  if (problem) session.tell(problem, true);
  if (keeper) wire(session, keeper);
}

void start();
