// The page: a thin shell round one <min-flow>. It owns the address bar, the storage, files and menus.
import "../styles/page.css";
import type { MinFlowElement } from "../element/contract.js";
import { SHELL, type ShellLink } from "../element/shell-link.js";
import { modeOf, revisionOf } from "../state/context.js";
import { sentence } from "../state/sentence.js";
import { type State, summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { takesText } from "../views/keyboard.js";
import { Address, pageAddress, workAtAddress } from "./address.js";
import { Autosave } from "./autosave.js";
import { button, byId, copy, create, menu } from "./dom.js";
import { earlierWork } from "./earlier-work.js";
import { EmbedDialog } from "./embed.js";
import { BLANK, EXAMPLES, exampleItems } from "./examples.js";
import { exportItems, omission, saveAs } from "./export.js";
import { acceptFiles } from "./files.js";
import { handout, textOf, variantWarning } from "./handout.js";
import { keepAttempt } from "./keep-attempt.js";
import { isFramed, MAX_LINK_LENGTH, namesMode, readLink, TOO_LONG, writeLink } from "./link.js";
import { modeTabs } from "./modes.js";
import { showView, viewOf } from "./view.js";

const flow = create("min-flow") as MinFlowElement & { [SHELL]: ShellLink };
const shell = flow[SHELL];
const main = document.querySelector("main") as HTMLElement;

async function copyLink(store: Store, address: Address): Promise<void> {
  store.dispatch("catchUp");
  const { state, dispatch } = store;
  // Homework is handed out alone, without Edit and Explain.
  const isAlone = state.mode === "exercise" && summaryOf(state).isHomework;
  const document = isAlone
    ? textOf(handout(state))
    : revisionOf(state).write("json", !modeOf(state).keepsSecret(state)).text;
  const writing = writeLink({ document, view: viewOf(state), isFramed: isAlone });
  const link = writing.then((part) => (part.length > MAX_LINK_LENGTH ? Promise.reject() : pageAddress() + part));
  const [isCopied, fragment] = [await copy(link).catch(() => undefined), await writing];
  if (isCopied === undefined) return dispatch("offerSave", TOO_LONG);
  const isSet = (summaryOf(state).hasGivenFlow || summaryOf(state).isHomework) && state.mode !== "exercise";
  const caveat =
    (isAlone ? ` It shows the exercise alone. ${variantWarning(state)}`.trimEnd() : "") +
    (isSet ? " It shows the answer; to hand out the exercise, copy it under Exercise." : "") +
    (location.protocol === "file:"
      ? " It opens this file, so it works on this computer only. For others, put this page on a web host, or send One file from Embed."
      : "");
  if (isCopied) return dispatch("tell", `Link copied.${caveat} ${omission(state)}`.trim());
  address.show(fragment);
  dispatch("tell", "the browser would not copy the link; it is now in the address bar");
}

/** While a file is asked about, the picture is a guess. Whoever wants to use it is told to answer first. */
function isAsking(store: Store): boolean {
  store.dispatch("catchUp");
  if (store.state.reading) store.dispatch("tell", "first say how to read the file: press Open, or Cancel");
  return store.state.reading !== null;
}

function wireHeader(store: Store, autosave: Autosave, address: Address): void {
  const { dispatch } = store;
  const embed = new EmbedDialog(store);
  const save = (): void => saveAs(store, "json", "json");
  menu("examples", () => [exampleItems(store), earlierWork(autosave)]);
  menu("export", () => exportItems(store));
  byId("new").onclick = () => {
    dispatch("open", BLANK, "example", "a new network");
    dispatch("setMode", "edit");
  };
  byId("present").onclick = () => dispatch("present", true);
  byId("save").onclick = save;
  byId("embed").onclick = () => embed.open();
  byId("copy-link").onclick = () => void copyLink(store, address);
  store.listen((_, effects) => effects.some(({ kind }) => kind === "homework") && embed.open("link"));
  store.listen((_, effects) => effects.some(({ kind }) => kind === "save") && !isAsking(store) && save());

  const onKey = (event: KeyboardEvent): void => {
    if (document.querySelector("dialog[open], :popover-open")) return;
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
      event.preventDefault();
      if (!isAsking(store)) save();
    } else if (!event.composedPath().includes(flow) && !takesText(event.composedPath()[0])) {
      shell.press(event);
    }
  };
  document.addEventListener("keydown", onKey, { capture: true });

  const holdBack = (event: Event): void => {
    if (!(event.target as Element).closest("#modes, #present, #save, #embed, #copy-link, [popovertarget=export]"))
      return;
    if (!isAsking(store)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", holdBack, { capture: true });
}

/** Keeps the page's title and tabs in step with the element. */
function mirror(store: Store): void {
  const showMode = modeTabs(store);
  let earlier: State | undefined;
  const follow = (state: State): void => {
    const [{ title }, { origin }] = [summaryOf(state), state.history.present];
    if (!earlier || title !== summaryOf(earlier).title) document.title = title ? `${title} · minflow` : "minflow";
    if (state.mode !== earlier?.mode) showMode(state.mode);
    // On a phone the picture may be scrolled away when another network or mode arrives.
    const isOther = origin !== earlier?.history.present.origin && origin.kind !== "typed";
    if (earlier && (isOther || state.mode !== earlier.mode)) main.scrollTo(0, 0);
    earlier = state;
  };
  follow(store.state);
  store.listen(follow);
}

async function load(text: string, isInFrame: boolean): Promise<Store | undefined> {
  shell.adopt(isInFrame);
  Object.assign(flow, { mode: "edit", text });
  await flow.ready;
  return shell.store();
}

/** In an iframe the element stands alone, and only an attempt at an exercise is stored. */
async function startFramed(): Promise<void> {
  document.body.classList.add("framed");
  try {
    const { document: text, view, warning } = await readLink(location.hash);
    flow.variant = view.variant ?? null;
    const store = await load(text, true);
    if (!store) throw new Error(`could not open this link: ${shell.problem()}`);
    Object.assign(flow, { look: view.look ?? "pipes", theme: view.theme ?? "auto" });
    document.documentElement.style.colorScheme = view.theme ?? "";
    showView(store, view);
    if (view.mode === "exercise") shell.onStore((own) => keepAttempt(own, JSON.stringify(flow.document)));
    if (warning) store.dispatch("tell", warning);
    mirror(store);
    main.append(flow);
  } catch (error) {
    main.replaceChildren(`minflow: ${(error as Error).message}`);
  }
}

/** Any network shown in place of a lesson or an exercise might be taken for it, or give its answer away. */
function showDeadEnd(problem: string): Promise<void> {
  document.body.classList.add("framed");
  return new Promise((resolve) => {
    const leave = button(() => {
      document.body.classList.remove("framed");
      card.remove();
      resolve();
    }, "Open minflow without it");
    leave.className = "plain";
    const words = Object.assign(create("p", `${sentence(problem)} Ask for the link again.`), { role: "alert" });
    const card = Object.assign(create("div", create("h1", "minflow"), words, leave), { className: "dead-end" });
    main.append(card);
    addEventListener("hashchange", () => card.isConnected && location.reload());
  });
}

/** Opens on the work that this address showed before, else its link, else the work last seen, else the first example. */
async function start(): Promise<void> {
  const [store, stored] = await Promise.all([load(EXAMPLES[0] ?? "", false), workAtAddress()]);
  if (!store) return main.append(flow);
  const autosave = new Autosave(store);
  const address = new Address(store, autosave);
  await address.arrive(stored).catch(async ({ message }: Error) => {
    const isDeadEnd = namesMode(location.hash);
    if (isDeadEnd) await showDeadEnd(message);
    address.show("");
    await address.arrive(await workAtAddress());
    if (!isDeadEnd) store.dispatch("complain", message);
  });
  store.dispatch("forgetPast");
  mirror(store);
  wireHeader(store, autosave, address);
  document.querySelector("header")?.removeAttribute("inert");
  acceptFiles(
    store,
    (fragment) =>
      void address.arrive(undefined, fragment).catch(({ message }: Error) => store.dispatch("complain", message)),
  );
  main.append(flow);
}

void (isFramed(location.hash) ? startFramed() : start());
