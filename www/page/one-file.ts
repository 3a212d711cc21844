// The small script that follows the element in One file. The element itself touches no storage.
import type { MinFlowElement } from "../element/contract.js";
import { SHELL, type ShellLink } from "../element/shell-link.js";
import { keepAttempt } from "./keep-attempt.js";

// In a notebook, several such files may share a page.
const box = document.currentScript?.parentElement ?? document;
const flow = box.querySelector<MinFlowElement & { [SHELL]: ShellLink }>("min-flow");
flow?.[SHELL].onStore((store) => keepAttempt(store, JSON.stringify(flow.document)));
