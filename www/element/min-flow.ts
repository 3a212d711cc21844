// <min-flow>: reads its content, owns one store, and speaks to the host page.
import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Answer, NetworkDocument } from "../api.js";
import { type Cursor, type Engine, explained, type Goal, type Look, loadEngine, type Method } from "../engine.js";
import { asMethod, cursorAt, moveOf, pathsFrom, textOfPaths, USUAL_METHOD } from "../modes/explain/cursor.js";
import { MODES } from "../modes/index.js";
import type { Action } from "../state/action.js";
import { modeOf, revisionOf } from "../state/context.js";
import { asModeName, type ModeName } from "../state/contract.js";
import { unlessRefused } from "../state/refusal.js";
import { sentence } from "../state/sentence.js";
import { confirmedWork, type Effect, goalOf, type State, summaryOf } from "../state/state.js";
import { afterPaint, Store } from "../state/store.js";
import { firstState } from "../state/update.js";
import { variantOf } from "../state/variant.js";
import styles from "../styles/element.css?inline";
import { applyFocus } from "../views/focus.js";
import { pressKey } from "../views/keyboard.js";
import { studentNumberForm } from "../views/student-number.js";
import { afterRender, workbench } from "../views/workbench.js";
import type { MinFlowProperties } from "./contract.js";
import { Drift } from "./drift.js";
import { FullScreen } from "./full-screen.js";
import { SHELL, type ShellLink } from "./shell-link.js";
import { Surroundings } from "./surroundings.js";

const MAX_TEXT_SHOWN = 20_000;

function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

export class MinFlow extends LitElement implements MinFlowProperties {
  static override styles = unsafeCSS(styles);
  static override properties = {
    mode: { reflect: true, useDefault: true },
    theme: { reflect: true, useDefault: true },
    look: { reflect: true, useDefault: true },
    step: { type: Number, noAccessor: true },
    goal: { noAccessor: true },
    move: { noAccessor: true },
    method: { noAccessor: true },
    paths: { noAccessor: true },
    variant: { noAccessor: true },
    rate: { type: Number, noAccessor: true },
  };

  mode: ModeName = "view";
  theme: MinFlowProperties["theme"] = "auto";
  look: Look = "pipes";

  /** What the host last set. Each network that is loaded starts there. */
  #asked: Pick<MinFlowProperties, "goal" | "step" | "move" | "method" | "paths" | "rate"> = {
    goal: null,
    step: 1,
    move: null,
    method: USUAL_METHOD,
    paths: null,
    rate: null,
  };
  #variant: string | null = null;
  readonly #storeListeners: ((store: Store) => void)[] = [];
  #engine?: Engine;
  #started?: Promise<void>;
  /** Until it is seen, printed or asked, an element does not even read its text. */
  #isAwake = false;
  #store?: Store;
  #rendered?: State;
  #problem = "";
  /** An action has moved the focus, and the next render takes it there. */
  #isFocusDue = false;
  #focused: Element | null = null;
  /** The text last loaded, and the content last seen. They differ once a script has set `text`. */
  #source?: string;
  #content?: string;
  #place: "guest" | "page" | "page guest" = "guest";
  readonly #children = new MutationObserver(() => this.#readContent());
  readonly #drift = new Drift(this);
  readonly #fullScreen = new FullScreen(this, () => this.#store?.dispatch("present", false));
  readonly #surroundings = new Surroundings(this, {
    onResize: (...size) => this.#store?.dispatch("resize", ...size),
    onSeen: () => {
      this.#store?.dispatch("setHost", { isSeen: true });
      this.#wake();
    },
    renderNow: () => {
      while (this.isUpdatePending) this.performUpdate();
    },
  });

  readonly [SHELL]: ShellLink = {
    adopt: (isFramed) => {
      this.#place = isFramed ? "page guest" : "page";
    },
    problem: () => this.#problem,
    store: () => this.#store,
    onStore: (listener) => {
      this.#storeListeners.push(listener);
      if (this.#store) listener(this.#store);
    },
    press: (event) => this.#store && pressKey(this.#store.state, this.#store.dispatch, event),
  };

  get text(): string {
    const state = this.#confirmed;
    if (!state) return this.#source ?? this.#ownText();
    return state.history.present.draft?.text ?? revisionOf(state).text(summaryOf(state).format).text;
  }

  set text(text: string) {
    // A framework sets it again after each `change`, and that must not cost the user their positions or their undo.
    if (this.#store && text === this.text) return;
    this.#source = String(text);
    this.#load();
  }

  get goal(): Goal | null {
    const state = this.#confirmed;
    return state ? goalOf(state) : this.#asked.goal;
  }

  set goal(goal: Goal | null) {
    this.#asked = { ...this.#asked, goal };
    if (this.#store) this.#act("overrideGoal", goal);
    else this.#load();
  }

  get step(): number {
    return this.#cursor.step;
  }

  set step(step: number) {
    this.#ask({ step });
  }

  get move(): string | null {
    return moveOf(this.#cursor);
  }

  set move(move: string | null) {
    this.#ask({ step: this.step, move });
  }

  get method(): Method {
    return this.#store?.state.byMode.explain.choices.method ?? this.#asked.method;
  }

  set method(name: Method) {
    this.#asked = { ...this.#asked, method: asMethod(name) };
    if (this.#store) this.#act("setCursor", this.#cursor, this.#asked.method);
  }

  get paths(): string | null {
    return this.#store ? textOfPaths(this.#store.state.byMode.explain.choices.paths) : this.#asked.paths;
  }

  set paths(paths: string | null) {
    this.#asked = { ...this.#asked, paths };
    if (this.#store) this.#act("setCursor", this.#cursor, undefined, pathsFrom(paths));
  }

  get rate(): number | null {
    return (this.#state ?? this.#asked).rate;
  }

  set rate(rate: number | null) {
    this.#asked = { ...this.#asked, rate };
    this.#act("tryRate", rate);
  }

  get variant(): string | null {
    return this.#variant;
  }

  set variant(key: string | null) {
    const variant = String(key ?? "").trim() || null;
    if (variant === this.#variant) return;
    this.#variant = variant;
    this.#load();
  }

  get document(): NetworkDocument | null {
    const state = this.#confirmed;
    return state ? JSON.parse(revisionOf(state).write("json", true).text) : null;
  }

  get answer(): Answer | null {
    const state = this.#confirmed;
    return (state && revisionOf(state).answer(goalOf(state))) ?? null;
  }

  get ready(): Promise<void> {
    this.#wake();
    return this.#start().then(async () => {
      while (this.isConnected && !(await this.updateComplete));
    });
  }

  /** For whoever asks. Lit reads the properties in its first update, and that is no question. */
  get #state(): State | undefined {
    if (this.hasUpdated) this.#wake();
    return this.#store?.state;
  }

  /** Without any guess at how to read a file. */
  get #confirmed(): State | undefined {
    const state = this.#state;
    return state && { ...state, history: { ...state.history, present: confirmedWork(state) } };
  }

  get #cursor(): Cursor {
    return this.#state?.byMode.explain.cursor ?? cursorAt(this.#asked.step, this.#asked.move);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "text")) {
      const { text } = this;
      Reflect.deleteProperty(this, "text");
      this.text = text;
    }
    // reveal.js would turn the slide under a finger that drags.
    this.setAttribute("data-prevent-swipe", "");
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    void this.#start().then(() => this.#readContent());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children.disconnect();
    this.#store?.dispatch("pause");
  }

  /** A constructed style sheet works only in the document that made it. */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles);
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  protected override createRenderRoot(): ShadowRoot {
    if (this.ownerDocument === document) return super.createRenderRoot() as ShadowRoot;
    const root = this.attachShadow({ mode: "open" });
    this.adoptedCallback();
    return root;
  }

  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#load();
  }

  /** What a script asks for is done at once, however slow. */
  #act(...action: Action): void {
    this.#store?.dispatch(...action);
    this.#store?.dispatch("catchUp");
  }

  #ask(place: { step: number; move?: string | null }): void {
    // Attributes come in any order, but a step that is set later starts outside any test.
    this.#asked = { ...this.#asked, ...(this.#engine && { move: null }), ...place };
    this.#act("setCursor", cursorAt(this.#asked.step, this.#asked.move));
  }

  #start(): Promise<void> {
    this.#started ??= Promise.all([loadEngine().catch(() => undefined), parsed()]).then(([engine]) => {
      this.#engine = engine;
      this.#content = this.#ownText();
      this.#source ??= this.#content;
      if (!engine) this.#problem = "WebAssembly is not available here, so minflow cannot solve or draw this network.";
      this.#load();
    });
    return this.#started;
  }

  #ownText(): string {
    return (this.querySelector("pre") ?? this).textContent ?? "";
  }

  #readContent(): void {
    if (this.#content === undefined || this.#content === this.#ownText()) return;
    this.#content = this.#ownText();
    this.text = this.#content;
  }

  #load(): void {
    const engine = this.#engine;
    this.requestUpdate();
    if (!engine || !this.#isAwake) return;
    const isPresenting = this.#store?.state.host.isPresenting ?? false;
    this.#store?.close();
    [this.#store, this.#rendered] = [undefined, undefined];
    const isGuest = this.#place !== "page";
    // In a host page the element must have its full height at once.
    const host = { isGuest, hasFields: isGuest, isSeen: false, look: this.#look, isPresenting };
    try {
      const open = (): void => {
        const original = engine.Revision.open(this.#source ?? "");
        const goal = this.#asked.goal ? original.readGoal(this.#asked.goal) : null;
        const varied = variantOf(original, goal, this.#variant);
        if (varied) original.free();
        const variant = (varied && this.#variant) || undefined;
        this.#store = new Store(
          firstState(engine, MODES, varied ?? original, this.#modeName, { ...host, variant }, goal),
        );
      };
      unlessRefused(open, ({ reason }) => {
        this.#problem = sentence(reason);
      });
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.#problem = sentence(explained(error, engine).message);
    }
    this.#startStore();
  }

  /** At the place that the host has asked for. Content that could not be read has no store. */
  #startStore(): void {
    this.#store?.listen((state, effects) => this.#follow(state, effects));
    const { step, move, method, paths, rate } = this.#asked;
    this.#act("setCursor", cursorAt(step, move), method, pathsFrom(paths));
    this.#act("tryRate", rate);
    if (!this.#store) this.#fullScreen.set(false);
    for (const listener of this.#storeListeners) if (this.#store) listener(this.#store);
  }

  get #look(): Look {
    return this.look === "plain" ? "plain" : "pipes";
  }

  get #modeName(): ModeName {
    return asModeName(this.mode) ?? "view";
  }

  #follow(state: State, effects: readonly Effect[]): void {
    this.requestUpdate();
    const init = { bubbles: true, composed: true };
    for (const effect of effects) {
      if (effect.kind === "mode" && state.mode !== this.#modeName) this.mode = state.mode;
      if (effect.kind === "present") this.#fullScreen.set(state.host.isPresenting);
      if (effect.kind === "focus" || effect.kind === "present") this.#isFocusDue = true;
      if (effect.kind === "result") this.dispatchEvent(new CustomEvent("result", { ...init, detail: effect.detail }));
    }
    if (effects.some(({ kind }) => kind === "change")) this.dispatchEvent(new Event("change", init));
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#focused = this.shadowRoot?.activeElement ?? null;
    if (changed.has("mode") && this.#store?.state.mode !== this.#modeName) this.#act("setMode", this.#modeName);
    if (changed.has("look") && this.#store?.state.host.look !== this.#look) {
      this.#act("setHost", { look: this.#look });
      this.#act("fit");
    }
  }

  get #asksWho(): boolean {
    const state = this.#store?.state;
    return Boolean(
      state?.host.isGuest && state.mode === "exercise" && summaryOf(state).homework.variants && !this.#variant,
    );
  }

  get #theme(): string {
    if (this.theme === "light" || this.theme === "dark") return this.theme;
    return this.#surroundings.isDark ? "dark" : "light";
  }

  get #setting(): string {
    if (this.#store?.state.host.isPresenting) return "presenting";
    return `${this.#place} ${this.closest(".reveal .slides") ? "slide" : ""}`;
  }

  protected override render(): TemplateResult {
    const store = this.#store;
    const problem = html`<div class="problem"><p class="story wrong" role="alert">${this.#problem}</p><pre tabindex="0">${this.#source?.slice(0, MAX_TEXT_SHOWN)}</pre></div>`;
    const start = (key: string): void => this.setAttribute("variant", key);
    const content =
      store?.guarded(() =>
        this.#asksWho ? studentNumberForm(summaryOf(store.state).title, start) : workbench(store.state, store.dispatch),
      ) ?? html`<div class="layout">${this.#problem && problem}</div>`;
    // The probe inherits the host's text colour, and its transition tells when that changes.
    return html`<i class="probe" @transitionend=${() => this.#surroundings.readColour()}></i>
      <div class="sizer"></div><div class="frame ${this.#theme} ${this.#setting}">${keyed(store, content)}</div>`;
  }

  protected override updated(): void {
    const [store, root, earlier] = [this.#store, this.shadowRoot, this.#rendered];
    if (!store || !root || this.#asksWho) return;
    // Otherwise a render never moves the focus, but it gives back one whose element it has replaced.
    if (this.#focused?.isConnected === false) this.#isFocusDue = true;
    // A blur during the render may have moved the state on. The next render then does what is left.
    if (this.isUpdatePending) return;
    const { state, dispatch } = store;
    this.#rendered = state;
    const isHeld = !["idle", "pressed"].includes(state.gestures.now.is);
    const mayMove = this.#drift.mayMove && !isHeld;
    store.guarded(() => afterRender(state, dispatch, { root, theme: this.#theme, mayMove, earlier }));
    this.#drift.follow({
      picture: state.staged?.figure,
      isPlaying: Boolean(modeOf(state).scenery(state).isPlaying),
      isHeld,
    });
    if (this.#isFocusDue) applyFocus(root, state, dispatch);
    this.#isFocusDue = false;
    const isOtherStage = earlier?.mode !== state.mode || earlier.shown.hasResidual !== state.shown.hasResidual;
    if (isOtherStage || earlier.camera.extent !== state.camera.extent) this.#surroundings.measure();
    if (!earlier && !state.host.hasFields) afterPaint(() => dispatch("setHost", { hasFields: true }));
  }
}
